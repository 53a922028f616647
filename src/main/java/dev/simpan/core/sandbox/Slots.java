package dev.simpan.core.sandbox;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Decides which box runs next. A box needs a free slot, and room for its whole memory cap. Waiting
 * submissions go first, in order of arrival, and one that has waited too long takes the slot of
 * background work.
 */
public final class Slots {
  /** Most background runs end by themselves within this, so little work is thrown away. */
  private static final Duration PATIENCE = Duration.ofMillis(500);

  /** A submission lets go of its slot between two tests. Background work must not slip in there. */
  private static final Duration KEPT_FOR_SUBMISSIONS = Duration.ofMillis(100);

  /**
   * Tests follow one another within this time, so preparing for later ones sooner would slow them.
   */
  private static final Duration QUIET = Duration.ofMillis(150);

  /** The host's free memory changes without telling us. */
  private static final long RECHECK_MILLIS = 50;

  private static final ThreadLocal<Duration> HELD = ThreadLocal.withInitial(() -> Duration.ZERO);

  private final int count;
  private final long budgetMiB;
  private final LongSupplier availableMiB;
  private final List<Slot> held = new ArrayList<>();
  private final Queue<Slot> waiting =
      new PriorityQueue<>(
          Comparator.comparing((Slot slot) -> slot.priority).thenComparing(slot -> slot.arrival));
  private final Queue<Long> keptUntil = new ArrayDeque<>();
  private BooleanSupplier yielding = () -> false;
  private long arrivals;
  private long submissionLeftAt = System.nanoTime();

  Slots(int count, long budgetMiB, LongSupplier availableMiB) {
    this.count = count;
    this.budgetMiB = budgetMiB;
    this.availableMiB = availableMiB;
  }

  public int count() {
    return count;
  }

  public synchronized int busy() {
    return held.size();
  }

  public synchronized int waiting() {
    return waiting.size();
  }

  /** How long the calling thread has had slots so far, which leaves out its waiting for them. */
  public Duration heldByThisThread() {
    return HELD.get();
  }

  /** Starts no box while this holds, which must be brief, so that the cores go to other work. */
  public synchronized void yieldWhile(BooleanSupplier condition) {
    yielding = condition;
  }

  /** Returns once no submission has had a slot for a while. */
  public synchronized void awaitQuiet() throws InterruptedException {
    while (held.stream().anyMatch(holder -> holder.priority == Priority.SUBMISSION)
        || System.nanoTime() - submissionLeftAt < QUIET.toNanos()) {
      wait(RECHECK_MILLIS);
    }
  }

  synchronized Slot acquire(Priority priority, int memoryMiB) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    var slot = new Slot(priority, memoryMiB, arrivals++);
    long impatientAt = System.nanoTime() + PATIENCE.toNanos();
    waiting.add(slot);
    try {
      while (!slot.equals(waiting.peek()) || !fits(slot)) {
        if (priority == Priority.SUBMISSION && System.nanoTime() - impatientAt >= 0) {
          askForSlot();
        }
        wait(RECHECK_MILLIS);
      }
      if (priority == Priority.SUBMISSION) {
        keptUntil.poll();
      }
      slot.grantedAt = System.nanoTime();
      held.add(slot);
      return slot;
    } finally {
      waiting.remove(slot);
      notifyAll();
    }
  }

  /** A box that is larger than the budget runs alone. */
  private boolean fits(Slot slot) {
    keptUntil.removeIf(until -> System.nanoTime() - until >= 0);
    int kept = slot.priority == Priority.BACKGROUND ? keptUntil.size() : 0;
    long promised = held.stream().mapToLong(holder -> holder.memoryMiB).sum();
    return held.size() + kept < count
        && !yielding.getAsBoolean()
        && (held.isEmpty()
            || (promised + slot.memoryMiB <= budgetMiB
                && slot.memoryMiB <= availableMiB.getAsLong()));
  }

  /** Asks one holder at a time, the one with the least work to lose. */
  private void askForSlot() {
    if (held.stream().noneMatch(Slot::isWanted) && !yielding.getAsBoolean()) {
      held.stream()
          .filter(holder -> holder.priority == Priority.BACKGROUND)
          .reduce((earlier, later) -> later)
          .ifPresent(holder -> holder.wanted.complete(true));
    }
  }

  private synchronized void release(Slot slot) {
    held.remove(slot);
    long now = System.nanoTime();
    HELD.set(HELD.get().plusNanos(now - slot.grantedAt));
    if (slot.priority == Priority.SUBMISSION) {
      keptUntil.add(now + KEPT_FOR_SUBMISSIONS.toNanos());
      submissionLeftAt = now;
    }
    notifyAll();
  }

  final class Slot implements AutoCloseable {
    private final Priority priority;
    private final int memoryMiB;
    private final long arrival;
    private final CompletableFuture<Boolean> wanted = new CompletableFuture<>();
    private long grantedAt;

    private Slot(Priority priority, int memoryMiB, long arrival) {
      this.priority = priority;
      this.memoryMiB = memoryMiB;
      this.arrival = arrival;
    }

    /** Whether a submission has asked for this slot. */
    boolean isWanted() {
      return wanted.isDone();
    }

    /** {@code giveWay} must not block. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the action.
    void whenWanted(Runnable giveWay) {
      wanted.thenRun(giveWay);
    }

    @Override
    public void close() {
      release(this);
    }
  }
}
