package dev.simpan.problems;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.engine.Engine;
import dev.simpan.engine.Mistake;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rpgextreme.Dungeon;
import rpgextreme.RpgExtremeEngine;

/** The bundled tests pass a right program and fail plausible wrong ones. */
class HiddenTestsTest {
  record NamedPatch(String name, String right, String wrong) {}

  @TempDir Path folder;

  @Test
  void stayWithinTheirNumberOfFiles() throws Exception {
    assertThat(Bundled.BATTLEFIELD.inputs()).hasSizeBetween(10, 20).doesNotHaveDuplicates();
    assertThat(Bundled.RPG_EXTREME.inputs()).hasSizeBetween(30, 50).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("dev.simpan.problems.Bundled#all")
  void passTheAcceptedSolutionAndFailEveryPatchOfIt(Bundled<?> problem) throws Exception {
    Path file = Bundled.resource("problems/" + problem + "-patches.yaml");
    var patches = List.of(new YAMLMapper().readValue(file.toFile(), NamedPatch[].class));
    var sources = new ArrayList<String>();
    for (NamedPatch named : patches) {
      sources.add(new Patch(named.right(), named.wrong()).applyTo(problem.acceptedSource()));
    }
    sources.add(problem.acceptedSource());
    var programs = new InProcessPrograms(folder, problem.acceptedClass(), sources);

    var passing = new ArrayList<String>();
    List<String> inputs = problem.inputs();
    for (int index = 0; index < sources.size(); index++) {
      if (passes(programs, index, problem, inputs)) {
        passing.add(index < patches.size() ? patches.get(index).name() : "no patch");
      }
    }

    assertThat(patches).hasSizeGreaterThan(25);
    assertThat(passing).containsExactly("no patch");
  }

  @ParameterizedTest
  @MethodSource("dev.simpan.problems.Bundled#all")
  <G> void catchEveryWrongRuleOfTheCatalogueAndWarnOfNothing(Bundled<G> problem) throws Exception {
    Engine<G> engine = problem.engine();
    var games = new ArrayList<G>();
    for (String input : problem.inputs()) {
      games.add(engine.parse(input));
    }

    assertThat(games).allSatisfy(game -> assertThat(engine.warnings(game)).isEmpty());
    assertThat(engine.mistakes())
        .filteredOn(
            mistake ->
                games.stream()
                    .allMatch(game -> mistake.engine().solve(game).equals(engine.solve(game))))
        .extracting(Mistake::id)
        .isEmpty();
  }

  /** A change to the generator changes what its committed seeds give. */
  @Test
  void reachTheLargestDungeons() throws Exception {
    var dungeons = new ArrayList<Dungeon>();
    for (String input : Bundled.RPG_EXTREME.inputs()) {
      dungeons.add(new RpgExtremeEngine().parse(input));
    }

    assertThat(dungeons)
        .extracting(dungeon -> dungeon.map().height() + "x" + dungeon.map().width())
        .contains("1x2", "2x1", "1x100", "100x1", "2x100", "100x100");
    assertThat(dungeons).extracting(dungeon -> dungeon.keys().length()).contains(1, 5000);
  }

  private static boolean passes(
      InProcessPrograms programs, int index, Bundled<?> problem, List<String> inputs)
      throws Exception {
    for (String input : inputs) {
      if (!programs.run(index, input).equals(Optional.of(problem.solve(input)))) {
        return false;
      }
    }
    return true;
  }
}
