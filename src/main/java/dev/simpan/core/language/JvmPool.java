package dev.simpan.core.language;

import dev.simpan.core.sandbox.WaitingBox;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * JVMs that wait in their boxes for a program, by heap size. Each serves one run.
 *
 * <p>The places are shared among the heap sizes that were asked for last, and the very last gets a
 * double share. So a class that works on two problems finds JVMs waiting for both.
 */
final class JvmPool implements AutoCloseable {
  /** A waiting JVM's own memory, with its box. The JDK's files are shared by all. */
  static final int MIB_PER_JVM = 19;

  private static final int REMEMBERED_SIZES = 3;

  /** Tests follow one another within this time, so refilling sooner would take a core from them. */
  private static final Duration QUIET = Duration.ofMillis(150);

  private final int capacity;
  private final List<Integer> recentSizes = new ArrayList<>();
  private final Map<Integer, Deque<WaitingBox>> waiting = new HashMap<>();
  private long quietAt = System.nanoTime();
  private boolean closed;

  JvmPool(int budgetMiB) {
    this.capacity = budgetMiB / MIB_PER_JVM;
  }

  /** The caller closes the box. A miss makes the pool ready for the next time. */
  synchronized Optional<WaitingBox> take(int heapMiB) {
    expect(heapMiB);
    quietAt = System.nanoTime() + QUIET.toNanos();
    return Optional.ofNullable(boxesOf(heapMiB).poll());
  }

  synchronized void expect(int heapMiB) {
    recentSizes.remove(Integer.valueOf(heapMiB));
    recentSizes.add(0, heapMiB);
    if (recentSizes.size() > REMEMBERED_SIZES) {
      recentSizes.remove(REMEMBERED_SIZES);
    }
    notifyAll();
  }

  /** Waits until the judge is quiet and a JVM is wanted, makes room for it, and gives its size. */
  int awaitVacancy() throws InterruptedException {
    int wanted = awaitWantedSize();
    takeSurplus().ifPresent(WaitingBox::close);
    return wanted;
  }

  synchronized void add(int heapMiB, WaitingBox box) {
    if (closed) {
      box.close();
    } else {
      boxesOf(heapMiB).add(box);
    }
  }

  synchronized int count(int heapMiB) {
    return waiting.containsKey(heapMiB) ? boxesOf(heapMiB).size() : 0;
  }

  private synchronized int awaitWantedSize() throws InterruptedException {
    while (true) {
      Optional<Integer> wanted =
          recentSizes.stream().filter(size -> count(size) < share(size)).findFirst();
      long untilQuiet = quietAt - System.nanoTime();
      if (wanted.isEmpty()) {
        wait();
      } else if (untilQuiet > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, untilQuiet);
      } else {
        return wanted.get();
      }
    }
  }

  private synchronized Optional<WaitingBox> takeSurplus() {
    if (waiting.values().stream().mapToInt(Deque::size).sum() < capacity) {
      return Optional.empty();
    }
    return waiting.keySet().stream()
        .filter(size -> count(size) > share(size))
        .findFirst()
        .map(size -> boxesOf(size).remove());
  }

  private int share(int heapMiB) {
    int single = capacity / (recentSizes.size() + 1);
    int rank = recentSizes.indexOf(heapMiB);
    if (rank == 0) {
      return capacity - single * (recentSizes.size() - 1);
    }
    return rank < 0 ? 0 : single;
  }

  private Deque<WaitingBox> boxesOf(int heapMiB) {
    return waiting.computeIfAbsent(heapMiB, size -> new ArrayDeque<>());
  }

  @Override
  public synchronized void close() {
    closed = true;
    waiting.values().forEach(boxes -> boxes.forEach(WaitingBox::close));
    waiting.clear();
  }
}
