package dev.simpan.core.judge;

import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.score.Award;
import org.jspecify.annotations.Nullable;

/**
 * One test's verdict and figures.
 *
 * @param number its place in the problem, from 1, for people
 * @param test its {@link TestCase#id}, which is not for learners
 * @param shared whether it passed in a JVM that other tests ran in, so that its figures are rough
 * @param award what the checker gave it, if anything
 */
public record TestResult(
    int number,
    String test,
    Verdict verdict,
    int timeMs,
    long memoryKiB,
    boolean shared,
    @Nullable Award award) {
  /** All that a learner may know of a hidden test. */
  public record Shown(int number, Verdict verdict, int timeMs, long memoryKiB, boolean shared) {}

  public Shown shown() {
    return new Shown(number, verdict, timeMs, memoryKiB, shared);
  }
}
