package dev.simpan.server.queue;

import java.time.Duration;

/** How quickly a queue moves while it has a line, with the latest half minute counting most. */
final class QueuePace {
  private static final double HALF_LIFE_SECONDS = 15;

  /** Nobody was waiting in so long a gap between readings, or nothing was being judged. */
  private static final Duration LONGEST_GAP = Duration.ofSeconds(10);

  /** Until it has seen better, as if it had moved for three seconds at the pace of a small host. */
  private double seconds = 3;

  private double tasks = 6;

  /** Says that so many tasks left the line in a time in which it never became empty. */
  void note(int left, Duration time) {
    if (time.compareTo(LONGEST_GAP) <= 0) {
      double passed = time.toNanos() / 1e9;
      double kept = Math.pow(0.5, passed / HALF_LIFE_SECONDS);
      seconds = seconds * kept + passed;
      tasks = tasks * kept + left;
    }
  }

  /** Until the task at this place, from 1, has been done. */
  Duration waitAt(int position) {
    return Duration.ofSeconds((long) Math.ceil((position + 1) * seconds / Math.max(1, tasks)));
  }
}
