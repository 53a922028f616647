package dev.simpan.core.judge;

import dev.simpan.core.language.Compilation;
import dev.simpan.core.language.CompileError;
import dev.simpan.core.language.Mark;
import dev.simpan.core.language.Program;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.Toolchain;
import dev.simpan.core.problem.FaultLog;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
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
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> judge(problem, program, priority, progress),
        Function.identity());
  }

  /** The same for a program that is already compiled. */
  public Judgement judge(
      Problem problem, Program program, Priority priority, Consumer<TestResult> progress)
      throws InterruptedException {
    var results = new ArrayList<TestResult>();
    TestSeries.Runner each =
        test -> JudgeFault.retry(() -> runner.run(problem, program, test, priority));
    try (var series = new TestSeries(problem.tests(), width, each)) {
      for (var test : problem.tests()) {
        var run = series.next();
        var result = run.result(results.size() + 1);
        results.add(result);
        progress.accept(result);
        if (run.verdict() != Verdict.AC) {
          return endingWith(run, test.sample(), results, program);
        }
      }
    } catch (JudgeFault fault) {
      results.add(new TestResult(results.size() + 1, Verdict.JE, 0, 0));
      return judgeError(fault, results, program.toolchain());
    }
    return new Judgement(Verdict.AC, results, List.of(), "", List.of(), null, program.toolchain());
  }

  /** Runs a source on one input that its author may see. With no answer, a normal end is AC. */
  public Trial tryOut(
      Problem problem, Source source, Path input, @Nullable Path answer, Priority priority)
      throws InterruptedException {
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> tryOut(problem, program, input, answer, priority),
        judgement -> new Trial(judgement, "", ""));
  }

  /**
   * Runs a source on each of the problem's tests, which its author must be allowed to see. A
   * failure does not stop it. A source that does not compile gives one trial.
   */
  public List<Trial> tryOutTests(Problem problem, Source source, Priority priority)
      throws InterruptedException {
    return compiled(
        () -> toolchain.compile(source, priority),
        program -> {
          var trials = new ArrayList<Trial>();
          for (var test : problem.tests()) {
            trials.add(trial(program, () -> runner.run(problem, program, test, priority)));
          }
          return trials;
        },
        judgement -> List.of(new Trial(judgement, "", "")));
  }

  private Trial tryOut(
      Problem problem, Program program, Path input, @Nullable Path answer, Priority priority)
      throws InterruptedException {
    return trial(
        program,
        () ->
            answer == null
                ? runner.runUnchecked(problem, program, input, priority)
                : runner.run(problem, program, ownTest(problem, input, answer), priority));
  }

  private static Trial trial(Program program, JudgeFault.Step<TestRun> step)
      throws InterruptedException {
    try {
      var run = JudgeFault.retry(step);
      var judgement = endingWith(run, true, List.of(run.result(1)), program);
      return new Trial(judgement, run.output(), run.run().details().errorOutput());
    } catch (JudgeFault fault) {
      return new Trial(judgeError(fault, List.of(), program.toolchain()), "", "");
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
      return withoutProgram.apply(judgeError(fault, List.of(), ""));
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

  private static Judgement endingWith(
      TestRun last, boolean sample, List<TestResult> results, Program program) {
    int crashLine = last.run().crashLine();
    var marks = crashLine > 0 ? List.of(new Mark(crashLine, 0, "")) : List.<Mark>of();
    var failure = last.verdict() == Verdict.AC ? null : last.failure(results.size(), sample);
    List<Message> notes = last.verdict() == Verdict.AC ? List.of() : last.run().notes();
    return new Judgement(last.verdict(), results, notes, "", marks, failure, program.toolchain());
  }

  private static Judgement judgeError(
      JudgeFault fault, List<TestResult> results, String toolchain) {
    var notes = List.of(Message.of("judge.fault"));
    return new Judgement(
        Verdict.JE, results, notes, "", List.of(), fault.failure(results.size()), toolchain);
  }
}
