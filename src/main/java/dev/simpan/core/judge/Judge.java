package dev.simpan.core.judge;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.sandbox.Priority;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a source and a problem into a verdict. A fault of the judge is retried, and then is JE. */
public final class Judge {
  @FunctionalInterface
  interface WithProgram<T> {
    T use(Program program) throws InterruptedException;
  }

  private final Toolchain toolchain;
  private final TestRunner runner;
  private final int width;

  /** The width is how many tests of one submission may run at once. */
  Judge(Toolchain toolchain, TestRunner runner, int width) {
    this.toolchain = toolchain;
    this.runner = runner;
    this.width = width;
  }

  public TestRunner runner() {
    return runner;
  }

  /** Progress is told on the caller's thread, in test order, up to the first failure. */
  public Judgement judge(
      Problem problem, Source source, Priority priority, Consumer<TestResult> progress)
      throws InterruptedException {
    return complete(TestPlan.of(problem), problem, source, priority, progress);
  }

  /** The same for a program that is already compiled. */
  public Judgement judge(
      Problem problem, Program program, Priority priority, Consumer<TestResult> progress)
      throws InterruptedException {
    return run(TestPlan.of(problem), problem, program, priority, progress);
  }

  /** Goes on with a plan that may know some outcomes. The problem needs only its next tests. */
  public Judgement complete(
      TestPlan plan,
      Problem problem,
      Source source,
      Priority priority,
      Consumer<TestResult> progress)
      throws InterruptedException {
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> run(plan, problem, program, priority, progress),
        Function.identity());
  }

  private Judgement run(
      TestPlan plan,
      Problem problem,
      Program program,
      Priority priority,
      Consumer<TestResult> progress)
      throws InterruptedException {
    List<TestCase> wanted = problem.tests().stream().filter(test -> plan.needs(test.id())).toList();
    try (var running =
        new ParallelTests(wanted, width, test -> outcome(problem, program, test, priority))) {
      for (TestCase test : wanted) {
        if (plan.needs(test.id())) {
          progress.accept(plan.record(test.id(), running.next()));
        }
      }
    }
    return plan.judgement(program.toolchain());
  }

  private TestOutcome outcome(Problem problem, Program program, TestCase test, Priority priority)
      throws InterruptedException {
    try {
      return TestOutcome.of(JudgeFault.retry(() -> runner.run(problem, program, test, priority)));
    } catch (JudgeFault fault) {
      return TestOutcome.of(fault);
    }
  }

  /** Runs a source on one input that its author may see. With no answer, a normal end is AC. */
  public TrialRun tryOut(
      Problem problem, Source source, Path input, @Nullable Path answer, Priority priority)
      throws InterruptedException {
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> tryOut(problem, program, input, answer, priority),
        TrialRun::of);
  }

  /**
   * Runs a source on each of the problem's tests, which its author must be allowed to see. A
   * failure does not stop it. A source that does not compile gives one trial.
   */
  public List<TrialRun> tryOutTests(Problem problem, Source source, Priority priority)
      throws InterruptedException {
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> {
          var trials = new ArrayList<TrialRun>();
          for (var test : problem.tests()) {
            trials.add(trial(program, () -> runner.run(problem, program, test, priority)));
          }
          return trials;
        },
        judgement -> List.of(TrialRun.of(judgement)));
  }

  private TrialRun tryOut(
      Problem problem, Program program, Path input, @Nullable Path answer, Priority priority)
      throws InterruptedException {
    return trial(
        program,
        () ->
            answer == null
                ? runner.runUnchecked(problem, program, input, priority)
                : runner.run(problem, program, ownTest(problem, input, answer), priority));
  }

  private static TrialRun trial(Program program, JudgeFault.Step<TestRun> step)
      throws InterruptedException {
    try {
      var run = JudgeFault.retry(step);
      var outcome = TestOutcome.of(run);
      var judgement =
          outcome.concluding(List.of(outcome.asResult(1, "")), true, program.toolchain());
      String errors = run.run().details().errorOutput();
      return new TrialRun(judgement, run.output(), errors, run.restsOnAnswer());
    } catch (JudgeFault fault) {
      return TrialRun.of(judgeError(fault, program.toolchain()));
    }
  }

  /** A test that is not among the problem's, and is checked as a newly added one would be. */
  public static TestCase ownTest(Problem problem, Path input, Path answer) {
    var settings = new TestSettings(problem.definition(), new FaultLog());
    return new TestCase("", true, input, answer, settings.checkerArguments(TestSettings.NEW_TEST));
  }

  /** Compiles a package's example, a file or a folder, and lets the caller judge it. */
  <T> T withExample(Path sources, WithProgram<T> action, Function<Judgement, T> withoutProgram)
      throws InterruptedException {
    return compiled(() -> toolchain.compile(sources, Priority.BACKGROUND), action, withoutProgram);
  }

  private static <T> T compiled(
      JudgeFault.Step<Compilation> compiler,
      WithProgram<T> action,
      Function<Judgement, T> withoutProgram)
      throws InterruptedException {
    Compilation compilation;
    try {
      compilation = JudgeFault.retry(compiler);
    } catch (JudgeFault fault) {
      return withoutProgram.apply(judgeError(fault, ""));
    }
    if (compilation instanceof CompileError e) {
      return withoutProgram.apply(
          new Judgement(
              Verdict.CE, List.of(), e.hints(), e.output(), e.marks(), null, e.toolchain()));
    }
    try (var program = (Program) compilation) {
      return action.use(program);
    }
  }

  private static Judgement judgeError(JudgeFault fault, String toolchain) {
    return TestOutcome.of(fault).concluding(List.of(), false, toolchain);
  }
}
