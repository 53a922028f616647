package dev.simpan.server.submission;

import dev.simpan.core.judge.Failure;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.StoredTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries a judgement over to other tests or limits. A result that still holds is kept, so only the
 * tests that could change the verdict are run.
 */
final class Regrading {
  private final Judgement earlier;
  private final Content target;
  private final Map<String, TestResult> known = new HashMap<>();

  /** The earlier judgement must be neither CE nor JE. */
  Regrading(Graded before, Content target) {
    this.earlier = before.judgement();
    this.target = target;
    if (before.content().checkerKey().equals(target.checkerKey())) {
      Limits old = before.content().profile().limits();
      for (TestResult result : earlier.tests()) {
        if (stillHolds(result, old, target.profile().limits())) {
          known.put(before.content().test(result.number()).orElseThrow().substance(), result);
        }
      }
    }
  }

  /** The tests without a result, up to the first that is known to fail. */
  List<StoredTest> testsToRun() {
    return target.tests().stream()
        .takeWhile(test -> !knownToFail(test))
        .filter(test -> !known.containsKey(test.substance()))
        .toList();
  }

  /** The judgement when nothing has to run. */
  Judgement carriedOver() {
    return mergedWith(
        new Judgement(
            Verdict.AC,
            List.of(),
            List.of(),
            earlier.compilerOutput(),
            earlier.marks(),
            null,
            earlier.toolchain()));
  }

  /** The whole judgement, given the one on {@link #testsToRun}. */
  Judgement mergedWith(Judgement fresh) {
    if (fresh.verdict() == Verdict.CE || fresh.verdict() == Verdict.JE) {
      return conclusion(fresh, List.of(), fresh.toolchain());
    }
    var freshResults = fresh.tests().iterator();
    var results = new ArrayList<TestResult>();
    for (StoredTest test : target.tests()) {
      TestResult kept = known.get(test.substance());
      TestResult result = kept != null ? kept : freshResults.next();
      results.add(
          new TestResult(
              results.size() + 1, result.verdict(), result.timeMs(), result.memoryKiB()));
      if (result.verdict() != Verdict.AC) {
        return conclusion(kept != null ? earlier : fresh, results, fresh.toolchain());
      }
    }
    return conclusion(fresh, results, fresh.toolchain());
  }

  /** The deciding judgement's verdict and evidence, under the target's test numbers. */
  private Judgement conclusion(Judgement deciding, List<TestResult> results, String toolchain) {
    Failure failure = deciding.failure();
    if (failure != null) {
      failure =
          new Failure(
              results.size(),
              target.test(results.size()).map(StoredTest::sample).orElse(false),
              failure.difference(),
              failure.output(),
              failure.errorOutput(),
              failure.details());
    }
    return new Judgement(
        deciding.verdict(),
        results,
        deciding.notes(),
        deciding.compilerOutput(),
        deciding.marks(),
        failure,
        toolchain);
  }

  private boolean knownToFail(StoredTest test) {
    TestResult result = known.get(test.substance());
    return result != null && result.verdict() != Verdict.AC;
  }

  /** A run that ended by itself would end the same way with more room, or with time to spare. */
  private static boolean stillHolds(TestResult result, Limits old, Limits now) {
    boolean endedByItself = result.verdict() == Verdict.AC || result.verdict() == Verdict.WA;
    boolean enoughTime = now.timeMs() >= old.timeMs() || now.timeMs() >= 2 * result.timeMs();
    boolean enoughRoom = now.memoryMiB() >= old.memoryMiB() && now.outputMiB() >= old.outputMiB();
    return old.equals(now) || (endedByItself && enoughTime && enoughRoom);
  }
}
