package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.sandbox.Priority;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Fails when explanations get worse: fewer, larger, unnamed, misnamed, or slower to find. */
@Tag("full")
class ExplanationBenchmarkTest {
  private static final long SEED = Long.getLong("seed", 1);

  private final Explainer explainer = new Explainer(TestCore.get());

  @Test
  void everyWrongProgramGetsACounterexampleAndNoWrongName() throws Exception {
    var softly = new SoftAssertions();
    var sizes = new ArrayList<Long>();
    var waits = new ArrayList<Long>();
    var runs = new ArrayList<Long>();
    int named = 0;
    List<WrongProgram> programs = WrongProgram.all();
    long nameable = programs.stream().filter(wrong -> !wrong.names().isEmpty()).count();
    for (WrongProgram wrong : programs) {
      Problem problem = wrong.problem();
      Verdict verdict = judge(problem, wrong.source());
      long start = System.nanoTime();
      Explanation explanation =
          explainer.explain(
              problem, wrong.source(), verdict, Explainer.DEFAULT_EFFORT, SEED + sizes.size());
      long wait = Duration.ofNanos(System.nanoTime() - start).toMillis();

      Counterexample found = explanation.counterexample();
      softly.assertThat(verdict).as(wrong.mistake()).isNotEqualTo(Verdict.AC);
      softly.assertThat(found).as(wrong.mistake()).isNotNull();
      if (found != null) {
        List<String> name = Stream.ofNullable(found.mistake()).map(NamedMistake::id).toList();
        softly.assertThat(name).as(wrong.mistake()).isSubsetOf(wrong.names());
        named += name.size();
        runs.add((long) explanation.inputsTried());
        sizes.add((long) found.input().length());
        waits.add(wait);
        System.out.printf(
            "%-28s %-50s %-3s %5d bytes %6d ms %5d runs %s%n",
            wrong.program(),
            wrong.mistake(),
            found.verdict(),
            found.input().length(),
            wait,
            explanation.inputsTried(),
            name);
      }
    }
    System.out.printf(
        "%d programs, %d explained, %d named of %d that have a name; median %d bytes, median %d ms%n",
        programs.size(), sizes.size(), named, nameable, median(sizes), median(waits));
    // A search has a budget of time, so a busy host may cost a name or two.
    softly.assertThat(named).as("named").isGreaterThanOrEqualTo((int) nameable - 2);
    softly.assertThat(median(sizes)).as("median bytes").isLessThanOrEqualTo(36);
    softly
        .assertThat(sizes.stream().filter(size -> size > 200))
        .as("large")
        .hasSizeLessThanOrEqualTo(2);
    softly.assertThat(median(runs)).as("median runs").isLessThanOrEqualTo(250);
    softly.assertAll();
  }

  @Test
  void noRightProgramGetsOne() throws Exception {
    var seen = new HashSet<String>();
    for (WrongProgram wrong : WrongProgram.all()) {
      if (seen.add(wrong.program())) {
        Source right = wrong.rightSource();
        Explanation explanation =
            explainer.explain(wrong.problem(), right, Verdict.AC, Duration.ofSeconds(5), SEED);

        assertThat(judge(wrong.problem(), right)).as(wrong.program()).isEqualTo(Verdict.AC);
        assertThat(explanation.status()).as(wrong.program()).isEqualTo(Explanation.Status.NONE);
        System.out.printf(
            "%-28s right, %d inputs in 5 s%n", wrong.program(), explanation.inputsTried());
      }
    }
  }

  private static Verdict judge(Problem problem, Source source) throws InterruptedException {
    return TestCore.get()
        .judge()
        .judge(problem, source, Priority.SUBMISSION, result -> {})
        .verdict();
  }

  private static long median(List<Long> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
