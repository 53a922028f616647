package dev.simpan.core.explain;

import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Picks, of many tests, those on which a problem's accepted solutions deserve an ordinary run. A
 * new JVM for each of thousands of small tests would take minutes, so they share one, as in a
 * search.
 */
public final class TestScreening {
  /** The largest tests come nearest to the limits, which only an ordinary run measures. */
  private static final int LARGEST_KEPT = 30;

  private static final long MAX_SCREENED_BYTES = 1 << 20;
  private static final Message STAGE = Message.of("verify.stage-examples");

  private final JudgeCore core;

  public TestScreening(JudgeCore core) {
    this.core = core;
  }

  /**
   * The problem with its largest tests, and all that some accepted solution did not clearly pass.
   */
  public Problem doubtful(Problem problem, ProgressListener progress)
      throws IOException, InterruptedException {
    List<TestCase> small =
        problem.tests().stream()
            .sorted(Comparator.comparingLong(TestScreening::size).reversed())
            .skip(LARGEST_KEPT)
            .filter(test -> size(test) <= MAX_SCREENED_BYTES)
            .toList();
    var cleared = new HashSet<>(small);
    for (ExampleSubmission example : problem.definition().acceptedExamples()) {
      Language language = Languages.of(example.path()).orElse(null);
      if (language != null && !cleared.isEmpty()) {
        // Other languages start quickly, and have no faster way than ordinary runs.
        boolean java =
            language.equals(Languages.java())
                && problem.definition().io().equals(new ProgramIo.Standard());
        cleared.retainAll(java ? passed(problem, example, small, progress) : Set.of());
      }
    }
    return problem.withTests(
        problem.tests().stream().filter(test -> !cleared.contains(test)).toList());
  }

  private Set<TestCase> passed(
      Problem problem, ExampleSubmission example, List<TestCase> tests, ProgressListener progress)
      throws IOException, InterruptedException {
    var passed = new HashSet<TestCase>();
    if (!(core.toolchain().compile(example.path(), Priority.BACKGROUND)
        instanceof JavaProgram program)) {
      return passed;
    }
    var checker = new OutputChecker(core, problem);
    try (program;
        var underTest = new ProgramUnderTest(program, problem.limits(), checker, core)) {
      for (TestCase test : tests) {
        progress.report(STAGE, underTest.runs(), tests.size());
        if (!underTest.observe(SolvedInput.of(test)).failed()) {
          passed.add(test);
        }
      }
    } catch (ProblemException e) {
      // The ordinary runs on the remaining tests report the checker's fault.
    }
    return passed;
  }

  private static long size(TestCase test) {
    return test.input().toFile().length() + test.answer().toFile().length();
  }
}
