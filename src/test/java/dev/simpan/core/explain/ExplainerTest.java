package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.problems.Bundled;
import dev.simpan.problems.Patch;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainerTest {
  private static final long SEED = 1;

  private final Explainer explainer = new Explainer(TestCore.get());

  @Test
  void shrinksNamesAndReplaysAWrongRule() throws Exception {
    Counterexample found = counterexampleOf("the monster is hurt in place");

    assertThat(found.input()).hasSizeLessThanOrEqualTo(60).contains("O RE");
    assertThat(found.expected()).isEqualTo(Bundled.RPG_EXTREME.solve(found.input()));
    assertThat(found.actual()).contains("Passed Turns").isNotEqualTo(found.expected());
    assertThat(nameIn(found)).isEqualTo("monster-keeps-wounds");
    Replay replay = Objects.requireNonNull(found.replay());
    assertThat(UiLanguage.ENGLISH.say(replay.steps().get(replay.keyStep()).event()))
        .contains("revive");
    var json = new ObjectMapper();
    var explanation = new Explanation(Explanation.Status.FOUND, 1, found);
    assertThat(json.readValue(json.writeValueAsString(explanation), Explanation.class))
        .isEqualTo(explanation);
  }

  @Test
  @Tag("full")
  void namesOneOfTwoMistakesAndTheOtherAfterTheFix() throws Exception {
    var both = WrongProgram.where("two mistakes: DX on spikes, and the ceiling of HR");
    String first = nameIn(counterexampleOf(both));
    assertThat(first).isIn(both.names());

    int other = 1 - both.names().indexOf(first);
    var halfFixed =
        new WrongProgram(
            both.program(), "", Verdict.WA, List.of(), List.of(both.patches().get(other)));

    assertThat(nameIn(counterexampleOf(halfFixed))).isEqualTo(both.names().get(other));
  }

  /** On its counterexample, each of these prints just what a rule of the catalogue does. */
  @ParameterizedTest
  @ValueSource(
      strings = {"only the first sword is taken", "no turn when blocked, to the left only"})
  @Tag("full")
  void givesNoNameToAMistakeThatOnlyResemblesOne(String mistake) throws Exception {
    assertThat(counterexampleOf(mistake).mistake()).isNull();
  }

  /** It is wrong everywhere, so it clears no rule, and two of them give many of its outputs. */
  @ParameterizedTest
  @Tag("full")
  @ValueSource(longs = {32, 33, 34})
  void doesNotTakeOneWideMistakeForTwoNarrowOnes(long seed) throws Exception {
    var wrong = WrongProgram.where("turns count from 0");

    Explanation explanation =
        explainer.explain(
            wrong.problem(), wrong.source(), Verdict.WA, Explainer.DEFAULT_EFFORT, seed);

    assertThat(explanation.counterexample().mistake()).isNull();
  }

  @Test
  void saysWhenOnlyTheFormatIsOff() throws Exception {
    NamedMistake mistake =
        Objects.requireNonNull(counterexampleOf("a line break after the number").mistake());

    assertThat(mistake.id()).isEqualTo("format-spacing");
    assertThat(UiLanguage.ENGLISH.say(mistake.hint())).contains("line 1 should be “#1 ");
  }

  @Test
  void explainsACrashWithItsExceptionAndLine() throws Exception {
    Counterexample found = counterexampleOf("no check on the top edge");

    assertThat(found.verdict()).isEqualTo(Verdict.RE);
    assertThat(found.input()).hasSizeLessThan(20).endsWith("\n1\nU\n");
    assertThat(found.line()).isEqualTo(26);
    assertThat(found.notes().toString()).contains("ArrayIndexOutOfBoundsException");
  }

  @Test
  @Tag("full")
  void explainsAnEndlessLoopInAnotherLanguage() throws Exception {
    Counterexample found = counterexampleOf("the shell hovers over water");

    assertThat(found.verdict()).isEqualTo(Verdict.TLE);
    assertThat(found.input()).hasSizeLessThan(20).contains("-").endsWith("\n1\nS\n");
  }

  @Test
  void findsNothingInARightProgramThatMisleadsTheQuickRuns() throws Exception {
    // Printed at shutdown, which only a process of its own has.
    String late = "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(out)));";
    String text =
        new Patch("System.out.print(out);", late).applyTo(Bundled.BATTLEFIELD.acceptedSource());

    Explanation explanation =
        explainer.explain(
            TestCore.bundled("battlefield"),
            Source.of(Languages.java(), text),
            Verdict.AC,
            Duration.ofSeconds(3),
            SEED);

    assertThat(explanation.status()).isEqualTo(Explanation.Status.NONE);
    assertThat(explanation.inputsTried()).isPositive();
  }

  @Test
  void showsWhatWeakTestsMiss() throws Exception {
    var wrong = WrongProgram.where("a shell downwards stops one row early");
    Problem whole = wrong.problem();
    Problem samples = whole.withTests(whole.samples());

    assertThat(explainer.coverage(whole).uncaught()).isEmpty();
    assertThat(explainer.coverage(samples).uncaught())
        .extracting(NamedMistake::id)
        .contains("shell-pierces-bricks")
        .doesNotContain("water-stops-shell");
    assertThat(
            explainer.verdictsOnEveryTest(
                whole.withTests(whole.tests().subList(0, 7)), wrong.source()))
        .containsSubsequence(Verdict.AC, Verdict.WA, Verdict.WA)
        .hasSize(7);
    assertThat(explainer.explain(samples, wrong.source(), Verdict.AC).status())
        .isEqualTo(Explanation.Status.FOUND);
  }

  @Test
  void replaysAValidInputOnly() throws Exception {
    ProblemPackage battlefield = TestCore.bundled("battlefield").definition();

    Replay replay =
        explainer.replay(battlefield, "1\n2 2\n>*\n..\n2\nSR\n", Priority.SUBMISSION).orElseThrow();

    assertThat(replay.steps())
        .extracting(step -> step.grid().get(0))
        .containsExactly(">*", ">.", ".>");
    assertThat(explainer.replay(battlefield, "1\n", Priority.SUBMISSION)).isEmpty();
  }

  private Counterexample counterexampleOf(String mistake) throws Exception {
    return counterexampleOf(WrongProgram.where(mistake));
  }

  private Counterexample counterexampleOf(WrongProgram wrong) throws Exception {
    // Far more effort than it takes, so that a busy host changes nothing.
    Explanation explanation =
        explainer.explain(
            wrong.problem(), wrong.source(), wrong.verdict(), Duration.ofMinutes(2), SEED);
    assertThat(explanation.status()).isEqualTo(Explanation.Status.FOUND);
    return Objects.requireNonNull(explanation.counterexample());
  }

  private static String nameIn(Counterexample found) {
    return found.mistake() == null ? "no name" : found.mistake().id();
  }
}
