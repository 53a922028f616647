package dev.simpan.core.judge;

import dev.simpan.core.language.jvm.SharedJvm;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.compare.CheckerResult;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a program once, in a new process, and checks its output outside that box. */
public final class TestRunner {
  private static final int KEPT_OUTPUT_BYTES = 64 * 1024;

  private final Sandbox sandbox;
  private final Checkers checkers;
  private final Dialogues dialogues;

  TestRunner(Sandbox sandbox, Checkers checkers, Dialogues dialogues) {
    this.sandbox = sandbox;
    this.checkers = checkers;
    this.dialogues = dialogues;
  }

  /**
   * Runs one test under the problem's limits. The test need not be among the problem's own.
   *
   * @throws ProblemException if the problem's checker fails
   */
  public TestRun run(Problem problem, Program program, TestCase test, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    ProblemPackage definition = problem.definition();
    try (var work = sandbox.newFolder()) {
      Path output = work.path().resolve("output");
      if (definition.isInteractive()) {
        var held =
            dialogues.judge(definition, program, test, output, limits(problem, program), priority);
        return ruled(held.run(), held.ruling(), output);
      }
      var run =
          definition
              .io()
              .adapt(program)
              .run(test.input(), output, limits(problem, program), priority);
      return ruled(
          run,
          run.outcome() == RunResult.Outcome.OK
              ? checkers.check(definition, test, output, priority)
              : null,
          output);
    }
  }

  /** The hash is of as much of the output as is kept. */
  record Attempt(TestOutcome outcome, int outputHash) {
    static Attempt of(TestRun run) {
      return new Attempt(TestOutcome.of(run), run.output().hashCode());
    }
  }

  /** Runs one test. A fault of the judge is retried, and then is JE. */
  Attempt attempt(Problem problem, Program program, TestCase test, Priority priority)
      throws InterruptedException {
    try {
      return Attempt.of(JudgeFault.retry(() -> run(problem, program, test, priority)));
    } catch (JudgeFault fault) {
      return new Attempt(TestOutcome.judgeError(fault.reason()), 0);
    }
  }

  /** Checks what a shared JVM gave, as if a process had given it. */
  TestRun check(Problem problem, TestCase test, SharedJvm.Ended ended, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    var run =
        new RunResult(
            ended.crashed() ? RunResult.Outcome.RE : RunResult.Outcome.OK,
            (int) ended.cpu().toMillis(),
            ended.memoryKiB(),
            List.of(),
            0,
            new RunResult.Details(0, "", "", "", null),
            null);
    try (var work = sandbox.newFolder()) {
      Path output = Files.write(work.path().resolve("output"), ended.output().array());
      return ruled(
          run,
          ended.crashed() ? null : checkers.check(problem.definition(), test, output, priority),
          output);
    }
  }

  /** With no answer to compare, a run that ends normally and has not crashed counts as accepted. */
  TestRun runUnchecked(Problem problem, Program program, Path input, Priority priority)
      throws IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path output = work.path().resolve("output");
      var run =
          problem
              .definition()
              .io()
              .adapt(program)
              .run(input, output, limits(problem, program), priority);
      RunResult crash = run.ifOutputIsWrong();
      return byOutcome(crash != null ? crash : run, output, /* restsOnAnswer= */ false);
    }
  }

  static RunLimits limits(Problem problem, Program program) {
    var limits = problem.limits();
    var time = program.language().timeLimit(limits.timeMs());
    return new RunLimits(time, limits.memoryMiB(), limits.outputBytes());
  }

  /** There is no ruling on a run that has failed by itself. */
  private static TestRun ruled(RunResult run, @Nullable CheckerResult ruling, Path output)
      throws IOException {
    if (ruling == null) {
      return byOutcome(run, output, /* restsOnAnswer= */ false);
    }
    RunResult crash = ruling.accepted() ? null : run.ifOutputIsWrong();
    return crash != null
        ? byOutcome(crash, output, /* restsOnAnswer= */ true)
        : new TestRun(
            ruling.accepted() ? Verdict.AC : Verdict.WA,
            run,
            head(output),
            ruling.difference(),
            ruling.remarks(),
            true,
            ruling.award());
  }

  private static TestRun byOutcome(RunResult run, Path output, boolean restsOnAnswer)
      throws IOException {
    var verdict =
        switch (run.outcome()) {
          case OK -> Verdict.AC;
          case TLE -> Verdict.TLE;
          case MLE -> Verdict.MLE;
          case OLE -> Verdict.OLE;
          case RE -> Verdict.RE;
        };
    var details = verdict == Verdict.RE ? run.details().words() : List.<Message>of();
    return new TestRun(verdict, run, head(output), null, details, restsOnAnswer, null);
  }

  private static String head(Path output) throws IOException {
    return SafeText.head(output, KEPT_OUTPUT_BYTES);
  }
}
