package dev.simpan.core.explain.cause;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the stack of a recursion that did not end. */
final class Recursion {
  private Recursion() {}

  /** The call that repeats most, or 0. The innermost frame is only where the room ran out. */
  static int lineOf(List<Integer> frames) {
    var counts = new LinkedHashMap<Integer, Integer>();
    frames.forEach(line -> counts.merge(line, 1, Integer::sum));
    return counts.entrySet().stream()
        .max(
            Map.Entry.<Integer, Integer>comparingByValue()
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(0);
  }
}
