package dev.simpan.core.judge;

import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Holds an example submission to the promise of its folder. */
final class ExampleJudge {
  private static final Set<Verdict> CRASHES = EnumSet.of(Verdict.RE, Verdict.MLE, Verdict.OLE);

  private final Judge judge;

  ExampleJudge(Judge judge) {
    this.judge = judge;
  }

  /** Under the limits that a learner would get. */
  ExampleResult judge(Problem problem, ExampleSubmission example) throws InterruptedException {
    return judge(example, program -> judge(problem, example, program));
  }

  /** Under the package's own time limit, which is the same in every language. */
  ExampleResult judgeAsPromised(Problem problem, ExampleSubmission example, FaultLog log)
      throws InterruptedException {
    int ownMs = problem.definition().limits().timeMs().orElse(problem.limits().timeMs());
    return judge(
        example,
        program -> {
          var result = judge(within(ownMs, problem, program), example, program);
          var judgement = result.judgement();
          if (judgement != null
              && judgement.strictVerdict() == Verdict.TLE
              && judgement.failedTest().isPresent()) {
            weighTimeout(
                problem.withTests(fromFailure(problem, judgement)), example, program, ownMs, log);
          }
          return result;
        });
  }

  /** Tells where a language's multiplier, or a small excess, makes a timeout mean less. */
  private void weighTimeout(
      Problem rest, ExampleSubmission example, Program program, int ownMs, FaultLog log)
      throws InterruptedException {
    String file = PackageLayout.SUBMISSIONS + "/" + example.name();
    long learnersMs = program.language().timeLimit(rest.limits().timeMs()).toMillis();
    long wideMs = Math.max(learnersMs, (long) (ownMs * rest.definition().limits().slowMargin()));
    if (example.expected() == ExpectedVerdict.ACCEPTED && learnersMs > ownMs) {
      log.warn(file, Message.of("verify.own-limit", ownMs, learnersMs));
    } else if (example.expected() == ExpectedVerdict.TIME_LIMIT_EXCEEDED && wideMs > ownMs) {
      var wide = judge.judge(within(wideMs, rest, program), program, Priority.BACKGROUND, r -> {});
      if (wide.failedTest().isEmpty()) {
        log.warn(file, Message.of("verify.barely-slow", wide.timeMs(), ownMs, learnersMs));
      }
    }
  }

  /** The problem with a limit that comes to this time once the program's language multiplies it. */
  private static Problem within(long timeMs, Problem problem, Program program) {
    int unmultiplied = (int) Math.ceil(timeMs / program.language().timeMultiplier());
    var limits =
        new Limits(unmultiplied, problem.limits().memoryMiB(), problem.limits().outputMiB());
    return new Problem(problem.definition(), limits, problem.tests());
  }

  private ExampleResult judge(Problem problem, ExampleSubmission example, Program program)
      throws InterruptedException {
    var promise = example.expected();
    var judgement = judge.judge(problem, program, Priority.BACKGROUND, result -> {});
    boolean kept =
        judgement.score() != null
            ? keepsWithPoints(promise, judgement) && example.allows(judgement.points().points())
            : keeps(promise, judgement.verdict())
                || keepsLater(promise, problem, program, judgement);
    return new ExampleResult(example.name(), promise, judgement, kept);
  }

  private ExampleResult judge(ExampleSubmission example, Judge.WithProgram<ExampleResult> action)
      throws InterruptedException {
    var promise = example.expected();
    return judge.withExample(
        example.path(),
        action,
        judgement ->
            new ExampleResult(example.name(), promise, judgement, promise == ExpectedVerdict.NONE));
  }

  /** The format has no MLE or OLE; both count as a crash, and endless output as a wrong one too. */
  static boolean keeps(ExpectedVerdict promise, Verdict verdict) {
    return switch (promise) {
      case ACCEPTED -> verdict == Verdict.AC;
      case WRONG_ANSWER -> verdict == Verdict.WA || verdict == Verdict.OLE;
      case TIME_LIMIT_EXCEEDED -> verdict == Verdict.TLE;
      case RUN_TIME_ERROR -> CRASHES.contains(verdict);
      case BRUTE_FORCE -> verdict == Verdict.TLE || CRASHES.contains(verdict);
      case REJECTED, PARTIALLY_ACCEPTED -> verdict != Verdict.AC && verdict != Verdict.JE;
      case NONE -> true;
    };
  }

  /** Groups go on after a failure, so any test may keep a promise. */
  private static boolean keepsWithPoints(ExpectedVerdict promise, Judgement judgement) {
    Score score = judgement.points();
    if (judgement.verdict() == Verdict.JE) {
      return false;
    }
    return switch (promise) {
      case ACCEPTED -> judgement.strictVerdict() == Verdict.AC;
      case PARTIALLY_ACCEPTED ->
          !score.isFull() && (judgement.verdict() == Verdict.AC || score.points() > 0);
      default ->
          keeps(promise, judgement.verdict())
              || judgement.tests().stream().anyMatch(test -> keeps(promise, test.verdict()));
    };
  }

  /** The legacy format lets a slow or crashing program give wrong answers on the way. */
  private boolean keepsLater(
      ExpectedVerdict promise, Problem problem, Program program, Judgement first)
      throws InterruptedException {
    if (promise != ExpectedVerdict.TIME_LIMIT_EXCEEDED
        && promise != ExpectedVerdict.RUN_TIME_ERROR) {
      return false;
    }
    var rest = problem;
    var latest = first;
    while (latest.verdict() == Verdict.WA) {
      rest = rest.withTests(fromFailure(rest, latest).stream().skip(1).toList());
      latest = judge.judge(rest, program, Priority.BACKGROUND, result -> {});
    }
    return keeps(promise, latest.verdict());
  }

  private static List<TestCase> fromFailure(Problem problem, Judgement judgement) {
    return problem.testsFrom(judgement.failedTest().orElseThrow().test());
  }
}
