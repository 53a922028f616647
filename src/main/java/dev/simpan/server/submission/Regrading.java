package dev.simpan.server.submission;

import dev.simpan.core.judge.TestOutcome;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.catalog.RevisionContent;

/** Says which results of a judgement still hold on other tests or limits, and so need no run. */
final class Regrading {
  private Regrading() {}

  /** The plan for a program that has no results yet. */
  static TestPlan plan(RevisionContent target) {
    return new TestPlan(
        target.testsById().entrySet().stream()
            .map(test -> new TestPlan.Slot(test.getKey(), test.getValue().sample()))
            .toList());
  }

  /** The plan for the target, which knows all that still holds. */
  static TestPlan plan(JudgedRevision before, RevisionContent target) {
    TestPlan plan = plan(target);
    if (before.content().keys().checker().equals(target.keys().checker())) {
      Limits old = before.content().settings().limits();
      for (TestResult result : before.judgement().tests()) {
        if (plan.needs(result.test()) && stillHolds(result, old, target.settings().limits())) {
          plan.record(result.test(), TestOutcome.of(result, before.judgement()));
        }
      }
    }
    return plan;
  }

  /** A run that ended by itself would end the same way with more room, or with time to spare. */
  private static boolean stillHolds(TestResult result, Limits old, Limits now) {
    boolean endedByItself = result.verdict() == Verdict.AC || result.verdict() == Verdict.WA;
    boolean enoughTime = now.timeMs() >= old.timeMs() || now.timeMs() >= 2 * result.timeMs();
    boolean enoughRoom = now.memoryMiB() >= old.memoryMiB() && now.outputMiB() >= old.outputMiB();
    return result.verdict() != Verdict.JE
        && (old.equals(now) || (endedByItself && enoughTime && enoughRoom));
  }
}
