package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestOutcome;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.server.catalog.RevisionContent;
import java.util.function.Predicate;

/** Says which results of a judgement still hold on other tests or limits, and so need no run. */
final class Regrading {
  private Regrading() {}

  /** The plan for the target, which knows all that still holds. */
  static TestPlan plan(JudgedRevision before, RevisionContent target, Scoring scoring) {
    var plan = new TestPlan(target.slots(), scoring);
    if (before.content().keys().checker().equals(target.keys().checker())) {
      Judgement earlier = before.judgement();
      Limits old = before.content().settings().limits();
      Predicate<TestResult> holds =
          result ->
              plan.needs(result.test()) && stillHolds(result, old, target.settings().limits());
      // Only the deciding failure has its details. Without it another decides, and must be run for
      // its own.
      boolean keepsFailures = earlier.failedTest().filter(holds).isPresent();
      Predicate<TestResult> kept =
          holds.and(result -> keepsFailures || result.verdict() == Verdict.AC);
      // The time and memory that are shown must come from a process of its own.
      boolean keepsShared = earlier.tests().stream().anyMatch(kept.and(result -> !result.shared()));
      for (TestResult result : earlier.tests()) {
        if (kept.test(result) && (keepsShared || !result.shared())) {
          plan.record(result.test(), TestOutcome.of(result, earlier));
        }
      }
    }
    return plan;
  }

  /** A run that ended by itself would end the same way with more room, or with time to spare. */
  private static boolean stillHolds(TestResult result, Limits old, Limits now) {
    boolean endedByItself = result.verdict() == Verdict.AC || result.verdict() == Verdict.WA;
    boolean enoughTime =
        now.timeMs() >= old.timeMs() || (!result.shared() && now.timeMs() >= 2 * result.timeMs());
    boolean enoughRoom = now.memoryMiB() >= old.memoryMiB() && now.outputMiB() >= old.outputMiB();
    return result.verdict() != Verdict.JE
        && (old.equals(now) || (endedByItself && enoughTime && enoughRoom));
  }
}
