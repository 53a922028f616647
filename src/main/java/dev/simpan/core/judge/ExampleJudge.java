package dev.simpan.core.judge;

import dev.simpan.core.language.Program;
import dev.simpan.core.problem.Example;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.Promise;
import dev.simpan.core.sandbox.Priority;
import java.util.EnumSet;
import java.util.Set;

/** Holds an example submission to the promise of its folder. */
final class ExampleJudge {
  private static final Set<Verdict> CRASHES = EnumSet.of(Verdict.RE, Verdict.MLE, Verdict.OLE);

  private final Judge judge;

  ExampleJudge(Judge judge) {
    this.judge = judge;
  }

  ExampleResult judge(Problem problem, Example example) throws InterruptedException {
    var promise = example.promise();
    return judge.withExample(
        example.path(),
        program -> {
          var judgement = judge.judge(problem, program, Priority.BACKGROUND, result -> {});
          boolean kept =
              keeps(promise, judgement.verdict())
                  || keepsLater(promise, problem, program, judgement);
          return new ExampleResult(example.name(), promise, judgement, kept);
        },
        judgement ->
            new ExampleResult(example.name(), promise, judgement, promise == Promise.NONE));
  }

  /** The format has no MLE or OLE; both count as a crash, and endless output as a wrong one too. */
  private static boolean keeps(Promise promise, Verdict verdict) {
    return switch (promise) {
      case ACCEPTED -> verdict == Verdict.AC;
      case WRONG_ANSWER -> verdict == Verdict.WA || verdict == Verdict.OLE;
      case TIME_LIMIT_EXCEEDED -> verdict == Verdict.TLE;
      case RUN_TIME_ERROR -> CRASHES.contains(verdict);
      case BRUTE_FORCE -> verdict == Verdict.TLE || CRASHES.contains(verdict);
      case REJECTED -> verdict != Verdict.AC && verdict != Verdict.JE;
      case NONE -> true;
    };
  }

  /** The legacy format lets a slow or crashing program give wrong answers on the way. */
  private boolean keepsLater(Promise promise, Problem problem, Program program, Judgement first)
      throws InterruptedException {
    if (promise != Promise.TIME_LIMIT_EXCEEDED && promise != Promise.RUN_TIME_ERROR) {
      return false;
    }
    var rest = problem;
    var latest = first;
    while (latest.verdict() == Verdict.WA) {
      rest = rest.withTests(rest.tests().subList(latest.tests().size(), rest.tests().size()));
      latest = judge.judge(rest, program, Priority.BACKGROUND, result -> {});
    }
    return keeps(promise, latest.verdict());
  }
}
