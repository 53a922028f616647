package dev.simpan.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Chance for generators. It uses only what {@link Random} specifies exactly, so a seed gives the
 * same test on every JDK.
 */
public final class Dice {
  private final Random random;

  public Dice(long seed) {
    // Random begins alike for seeds that are close, so the bits are spread first.
    long spread = seed * 0x9E3779B97F4A7C15L;
    random = new Random(spread ^ (spread >>> 29));
  }

  /** From {@code min} to {@code max}, both included. */
  public int between(int min, int max) {
    return min + random.nextInt(max - min + 1);
  }

  /** Like {@link #between}, but often one of the two ends, where mistakes live. */
  public int edgy(int min, int max) {
    return switch (between(1, 5)) {
      case 1 -> min;
      case 2 -> max;
      default -> between(min, max);
    };
  }

  public boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public char pick(String symbols) {
    return symbols.charAt(random.nextInt(symbols.length()));
  }

  /**
   * Each symbol from 0 to {@code most} times, and at least one in all. Picking from such a mix
   * gives every input a character of its own, which finds more than one even mix does.
   */
  public String mix(String symbols, int most) {
    var mix = new StringBuilder().append(pick(symbols));
    symbols
        .chars()
        .forEach(symbol -> mix.append(Character.toString(symbol).repeat(between(0, most))));
    return mix.toString();
  }

  public <T> List<T> shuffled(List<T> items) {
    var copy = new ArrayList<>(items);
    for (int last = copy.size() - 1; last > 0; last--) {
      Collections.swap(copy, last, between(0, last));
    }
    return copy;
  }
}
