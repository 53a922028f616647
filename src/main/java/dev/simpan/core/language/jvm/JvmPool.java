package dev.simpan.core.language.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * JVMs of one kind that wait in their boxes for a program, by heap size. Each is given out once.
 */
final class JvmPool<T> implements AutoCloseable {

  private final int capacity;
  private final PoolShares shares;
  private final Consumer<T> closer;
  private final Map<Integer, Deque<T>> waiting = new HashMap<>();
  private final List<Integer> starting = new ArrayList<>();

  interface Starter<T> {
    T start(int heapMiB) throws InterruptedException;
  }

  JvmPool(int capacity, Consumer<T> closer) {
    this.capacity = capacity;
    this.closer = closer;
    this.shares = new PoolShares(capacity);
  }

  /**
   * The caller closes the box. A miss makes the pool ready for the next time.
   *
   * @param runsSoFar of the program that asks, this one included
   */
  synchronized Optional<T> take(int heapMiB, int runsSoFar) {
    expect(heapMiB, runsSoFar);

    return Optional.ofNullable(waiting.get(heapMiB)).map(Deque::poll);
  }

  synchronized void expect(int heapMiB, int runs) {
    shares.use(heapMiB, runs);
    notifyAll();
  }

  synchronized int count(int heapMiB) {
    Deque<T> boxes = waiting.get(heapMiB);
    return boxes == null ? 0 : boxes.size();
  }

  /** Waits until a JVM is wanted, then makes room for it and adds it. */
  void addOne(Starter<T> starter) throws InterruptedException {
    int heapMiB = claimVacancy();
    T box = null;
    try {
      takeSurplus().ifPresent(closer);
      box = starter.start(heapMiB);
    } finally {
      settle(heapMiB, box);
    }
  }

  private synchronized int claimVacancy() throws InterruptedException {
    while (true) {
      Optional<Integer> wanted = shares.sizes().stream().filter(this::isShort).findFirst();
      if (wanted.isEmpty()) {
        wait();
      } else {
        starting.add(wanted.get());
        return wanted.get();
      }
    }
  }

  private boolean isShort(int heapMiB) {
    return count(heapMiB) + Collections.frequency(starting, heapMiB) < shares.of(heapMiB);
  }

  private synchronized void settle(Integer heapMiB, @Nullable T box) {
    starting.remove(heapMiB);
    if (box == null) {
      return;
    }
    waiting.computeIfAbsent(heapMiB, size -> new ArrayDeque<>()).add(box);
    // The shares may have changed while it was starting.
    takeSurplus().ifPresent(closer);
  }

  /** Over the budget, a JVM of a size that has more than its share has to go. */
  private synchronized Optional<T> takeSurplus() {
    if (starting.size() + waiting.values().stream().mapToInt(Deque::size).sum() <= capacity) {
      return Optional.empty();
    }
    return waiting.entrySet().stream()
        .filter(size -> size.getValue().size() > shares.of(size.getKey()))
        .findFirst()
        .map(size -> size.getValue().remove());
  }

  /** Stop whatever adds to the pool first. */
  @Override
  public synchronized void close() {
    waiting.values().forEach(boxes -> boxes.forEach(closer));
    waiting.clear();
  }
}
