package dev.simpan.bench;

import java.util.Collection;
import java.util.Locale;

/** Times things, and prints what was found. */
final class Figures {
  private Figures() {}

  static double milliseconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  static double percentile(int percent, Collection<Double> values) {
    return values.stream()
        .sorted()
        .skip((long) (values.size() - 1) * percent / 100)
        .findFirst()
        .orElseThrow();
  }

  static double median(Collection<Double> values) {
    return percentile(50, values);
  }

  static void print(String what, String format, Object... figures) {
    System.out.printf(Locale.ROOT, "%-58s %s%n", what, String.format(Locale.ROOT, format, figures));
  }
}
