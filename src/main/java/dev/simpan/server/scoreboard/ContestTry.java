package dev.simpan.server.scoreboard;

import dev.simpan.core.judge.Verdict;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A submission as a scoreboard sees it.
 *
 * @param elapsed since its sender's own start
 * @param share the part of its problem that it gets right
 * @param covered whether a freeze hides its result
 */
record ContestTry(
    long accountId,
    long problemId,
    Duration elapsed,
    @Nullable Verdict verdict,
    double share,
    boolean covered) {
  /** Whatever it hides, a covered try must look like one that is still being judged. */
  boolean pending() {
    return covered || verdict == null;
  }

  /** A program that never ran costs nothing. */
  boolean free() {
    return verdict == Verdict.CE || verdict == Verdict.JE;
  }

  boolean solves() {
    return !pending() && !free() && share == 1;
  }

  ContestTry uncovered() {
    return new ContestTry(accountId, problemId, elapsed, verdict, share, /* covered= */ false);
  }
}
