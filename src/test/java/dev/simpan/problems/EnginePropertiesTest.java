package dev.simpan.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.engine.Dice;
import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.Step;
import java.util.HashSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class EnginePropertiesTest {
  @Provide
  Arbitrary<Bundled<?>> problems() {
    return Arbitraries.of(Bundled.all());
  }

  @Property(tries = 150, seed = "1")
  void generatedInputsAreValidAndRepeatable(
      @ForAll("problems") Bundled<?> problem,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = Engine.MAX_SIZE) int size)
      throws Exception {
    String input = problem.generate(seed, size);

    assertValid(problem.engine(), input);
    assertThat(problem.generate(seed, size)).isEqualTo(input);
  }

  @Property(tries = 60, seed = "2")
  void smallerInputsAreValidAndComeToAnEnd(
      @ForAll("problems") Bundled<?> problem,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 15) int size)
      throws Exception {
    var dice = new Dice(seed);
    var seen = new HashSet<String>();
    String input = problem.generate(seed, size);
    List<String> offers = smaller(problem.engine(), input);
    while (!offers.isEmpty()) {
      for (String offer : offers) {
        assertValid(problem.engine(), offer);
        assertThat(offer).hasSizeLessThanOrEqualTo(input.length());
      }
      input = dice.pick(offers);
      assertThat(seen.add(input)).as("a circle at %s", input).isTrue();
      offers = smaller(problem.engine(), input);
    }

    assertThat(input).hasSizeLessThan(30);
  }

  @Property(tries = 200, seed = "3")
  void theLastStepShowsTheFinalMap(
      @ForAll("problems") Bundled<?> problem,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int size)
      throws Exception {
    String input = problem.generate(seed, size);
    List<Step> steps = steps(problem.engine(), input);

    assertThat(problem.solve(input))
        .contains(String.join("\n", steps.get(steps.size() - 1).grid()));
    for (Step step : steps) {
      assertThat(step.event().english()).endsWith(".").doesNotContain("%");
      assertThat(step.event().korean()).endsWith("니다.").doesNotContain("%");
    }
  }

  @Property(tries = 3000, seed = "4")
  void aDamagedInputIsSolvedOrRefusedWithALine(
      @ForAll("problems") Bundled<?> problem, @ForAll long seed) {
    var dice = new Dice(seed);
    var input = new StringBuilder(problem.generate(seed, 5));
    int place = dice.between(0, input.length() - 1);
    String damage = dice.pick(List.of("", " ", "\n", "0", "9", "-", "%s", "@", "M", "<", "가"));
    input.replace(place, place + dice.between(0, 3), damage);

    try {
      assertThat(problem.solve(input.toString())).endsWith("\n");
    } catch (InvalidInputException refusal) {
      assertThat(refusal.remark().line()).isBetween(1, (int) input.toString().lines().count() + 1);
    }
  }

  private static <G> void assertValid(Engine<G> engine, String input) throws Exception {
    assertThat(engine.warnings(engine.parse(input))).isEmpty();
  }

  private static <G> List<String> smaller(Engine<G> engine, String input) throws Exception {
    return engine.smaller(engine.parse(input));
  }

  private static <G> List<Step> steps(Engine<G> engine, String input) throws Exception {
    return engine.steps(engine.parse(input));
  }
}
