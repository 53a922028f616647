package dev.simpan.core.language.jvm;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides the pool's places among the heap sizes that were used last, in proportion to the runs
 * that one submission needs of each. So a class that works on two problems finds JVMs waiting for
 * both. Not safe for several threads.
 */
final class PoolShares {
  private static final int REMEMBERED_SIZES = 3;

  /** A size is forgotten once others have been used this many times the pool's capacity. */
  private static final int FORGOTTEN_AFTER_POOLS = 8;

  private record Demand(int heapMiB, int runs, long lastUse) {}

  private final int capacity;
  private final List<Demand> latestFirst = new ArrayList<>();
  private long uses;

  PoolShares(int capacity) {
    this.capacity = capacity;
  }

  /** Notes that one submission needs at least this many runs of this size. */
  void use(int heapMiB, int runs) {
    uses++;
    int most = Math.max(runsOf(heapMiB), Math.max(1, Math.min(runs, capacity)));
    long forgottenUpTo = uses - (long) FORGOTTEN_AFTER_POOLS * capacity;
    latestFirst.removeIf(other -> other.heapMiB() == heapMiB || other.lastUse() <= forgottenUpTo);
    latestFirst.add(0, new Demand(heapMiB, most, uses));
    if (latestFirst.size() > REMEMBERED_SIZES) {
      latestFirst.remove(REMEMBERED_SIZES);
    }
  }

  /** The latest first. */
  List<Integer> sizes() {
    return latestFirst.stream().map(Demand::heapMiB).toList();
  }

  /** The latest size also gets what rounding leaves over. */
  int of(int heapMiB) {
    if (sizes().indexOf(heapMiB) == 0) {
      return capacity - sizes().stream().skip(1).mapToInt(this::of).sum();
    }
    int allRuns = latestFirst.stream().mapToInt(Demand::runs).sum();
    return (int) ((long) capacity * runsOf(heapMiB) / Math.max(1, allRuns));
  }

  private int runsOf(int heapMiB) {
    return latestFirst.stream()
        .filter(demand -> demand.heapMiB() == heapMiB)
        .mapToInt(Demand::runs)
        .sum();
  }
}
