package dev.simpan.core.judge;

import dev.simpan.core.judge.score.GraderCall;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a source and a problem into a verdict. A fault of the judge is retried, and then is JE. */
public final class Judge {
  @FunctionalInterface
  interface WithProgram<T> {
    T use(Program program) throws InterruptedException;
  }

  private final Toolchain toolchain;
  private final TestRunner runner;
  private final CustomGrader grader;
  private final int width;
  private final AtomicInteger underWay = new AtomicInteger();

  /** The width is how many tests of one submission may run at once. */
  Judge(Toolchain toolchain, TestRunner runner, CustomGrader grader, int width) {
    this.grader = grader;
    this.toolchain = toolchain;
    this.runner = runner;
    this.width = width;
  }

  public TestRunner runner() {
    return runner;
  }

  /** Progress is told on the caller's thread, in order, for each test that counts. */
  public Judgement judge(
      Problem problem, Source source, Priority priority, Consumer<TestResult> progress)
      throws InterruptedException {
    return complete(TestPlan.of(problem), problem, source, priority, progress);
  }

  /** The same for a program that is already compiled. Each test has a process of its own. */
  public Judgement judge(
      Problem problem, Program program, Priority priority, Consumer<TestResult> progress)
      throws InterruptedException {
    return run(TestPlan.of(problem), problem, program, /* sharing= */ false, priority, progress);
  }

  /** Goes on with a plan that may know some outcomes. The problem needs only its next tests. */
  public Judgement complete(
      TestPlan plan,
      Problem problem,
      Source source,
      Priority priority,
      Consumer<TestResult> progress)
      throws InterruptedException {
    underWay.incrementAndGet();
    try {
      return compiled(
          () -> toolchain.compile(source, priority),
          program -> run(plan, problem, program, /* sharing= */ true, priority, progress),
          plan::withoutPoints);
    } finally {
      underWay.decrementAndGet();
    }
  }

  /** The outcomes that are quicker to get with a shared JVM, by {@link #identity}. */
  private Map<Object, TestOutcome> share(
      List<TestCase> wanted, Problem problem, Program program, Priority priority)
      throws InterruptedException {
    var met = new HashSet<Object>();
    var distinct = wanted.stream().filter(test -> met.add(identity(problem, test))).toList();
    var known = new HashMap<Object, TestOutcome>();
    new SharedTests(runner, problem, program, priority)
        .settle(distinct, /* spareCore= */ 2 * underWay.get() <= width)
        .forEach((test, outcome) -> known.put(identity(problem, test), outcome));
    return known;
  }

  private static List<TestCase> wanted(TestPlan plan, Problem problem) {
    Map<String, TestCase> byId =
        problem.tests().stream().collect(Collectors.toMap(TestCase::id, test -> test));
    return plan.next().stream().map(byId::get).toList();
  }

  private Judgement run(
      TestPlan plan,
      Problem problem,
      Program program,
      boolean sharing,
      Priority priority,
      Consumer<TestResult> progress)
      throws InterruptedException {
    List<TestCase> wanted = wanted(plan, problem);
    try (var running =
        new ParallelTests(
            wanted,
            test -> plan.needs(test.id()),
            test -> identity(problem, test),
            sharing ? share(wanted, problem, program, priority) : Map.of(),
            width,
            test -> runner.attempt(problem, program, test, priority).outcome())) {
      for (TestCase test : wanted) {
        grade(plan, problem, priority);
        if (plan.needs(test.id())) {
          progress.accept(plan.record(test.id(), running.outcomeOf(test)));
        }
      }
      grade(plan, problem, priority);
    } catch (JudgeFault fault) {
      return plan.withoutPoints(judgeError(fault, program.toolchain()));
    }
    return plan.judgement(program.toolchain());
  }

  /** Groups repeat each other's tests, and one run serves them all. */
  private static Object identity(Problem problem, TestCase test) {
    return problem.definition().scoring().isScored()
        ? List.of(test.input(), test.answer(), test.checkerArguments(), test.sample())
        : test.id();
  }

  private void grade(TestPlan plan, Problem problem, Priority priority)
      throws JudgeFault, InterruptedException {
    for (Optional<GraderCall> next = plan.nextGrading();
        next.isPresent();
        next = plan.nextGrading()) {
      GraderCall call = next.get();
      call.answer(
          JudgeFault.retry(
              () ->
                  grader.grade(
                      problem.definition().scoring().grader().orElseThrow(), call, priority)));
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
      var judgement = TestOutcome.of(run).alone(program.toolchain());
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
              Verdict.CE, List.of(), e.hints(), e.output(), e.marks(), null, e.toolchain(), null));
    }
    try (var program = (Program) compilation) {
      return action.use(program);
    }
  }

  private static Judgement judgeError(JudgeFault fault, String toolchain) {
    return TestOutcome.judgeError(fault.reason())
        .concluding(Verdict.JE, List.of(), 0, false, toolchain);
  }
}
