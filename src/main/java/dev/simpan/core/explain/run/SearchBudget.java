package dev.simpan.core.explain.run;

import dev.simpan.core.sandbox.Slots;
import java.time.Duration;

/**
 * A budget of work for the calling thread. It counts the time for which the thread's boxes run, one
 * at a time, and not the time spent waiting behind submissions.
 */
public final class SearchBudget {
  private final Slots slots;
  private final Duration limit;
  private final Duration start;

  public SearchBudget(Slots slots, Duration limit) {
    this.slots = slots;
    this.limit = limit;
    this.start = slots.heldByThisThread();
  }

  public boolean isLeft() {
    return slots.heldByThisThread().minus(start).compareTo(limit) < 0;
  }

  /** A further budget from now on, of a fraction of this one's size. */
  public SearchBudget anotherShare(int divisor) {
    return new SearchBudget(slots, limit.dividedBy(divisor));
  }
}
