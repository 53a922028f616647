package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import java.time.Duration;
import java.util.List;

/**
 * What is to be explained.
 *
 * @param judged the submission's verdict, which the search prefers to any other. A counterexample
 *     for an accepted program shows that the tests are too weak
 * @param effort for finding a failure. Shrinking and naming it get a share of this on top
 * @param caughtOthers counterexamples of earlier searches on the same problem, to be tried first
 * @param failedTest the name of the test that decided, or empty
 */
public record SearchOrder(
    Source source,
    Verdict judged,
    Duration effort,
    long seed,
    List<String> caughtOthers,
    String failedTest) {
  public SearchOrder {
    caughtOthers = List.copyOf(caughtOthers);
  }

  SearchOrder withEffort(Duration other) {
    return new SearchOrder(source, judged, other, seed, caughtOthers, failedTest);
  }
}
