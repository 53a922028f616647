package dev.simpan.core.format.generate;

import java.util.SplittableRandom;

/** Picks among some options: perhaps only among a few, and perhaps one far more than the others. */
final class SkewedChoice {
  private final SplittableRandom random;
  private final int options;
  private final int[] few;
  private final int favourite;
  private final double bias;

  /** With {@code narrow}, it mostly keeps to one, two or three options. */
  SkewedChoice(SplittableRandom random, int options, boolean narrow) {
    this.random = random;
    this.options = options;
    int kept =
        narrow && random.nextInt(4) > 0 ? new int[] {1, 2, 2, 2, 3, 3, 4}[random.nextInt(7)] : 0;
    boolean first = random.nextBoolean();
    this.few = new int[kept < options ? kept : 0];
    for (int i = 0; i < few.length; i++) {
      few[i] = first ? i : random.nextInt(3) == 0 ? options - 1 - i : random.nextInt(options);
    }
    this.favourite = few.length > 0 ? few[0] : random.nextInt(options);
    this.bias = new double[] {0, 0, 0.4, 0.75}[random.nextInt(4)];
  }

  int next() {
    if (bias > 0 && random.nextDouble() < bias) {
      return favourite;
    }
    return few.length > 0 ? few[random.nextInt(few.length)] : even();
  }

  int even() {
    return random.nextInt(options);
  }
}
