package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.SourceCode;
import java.util.regex.Pattern;

/** What naming an overflow has in common across languages. */
final class Overflows {
  /** Each costs a compilation and a run. */
  static final int MAX_LINES_TRIED = 4;

  private static final Pattern RANDOM =
      Pattern.compile("(?i)seed|(?<![a-z])(?:rand|rnd|rng|lcg)|1103515245|6364136223846793005");

  private Overflows() {}

  /** Other random numbers can make a wrong program pass by luck, so such a line is no evidence. */
  static boolean isDeliberate(SourceCode code, int line) {
    return RANDOM.matcher(code.bareLine(line)).find();
  }

  /**
   * @param wide whether it was a 64-bit integer that overflowed
   */
  static Cause named(Cause place, Dialect dialect, boolean wide) {
    String hint = (wide ? "cause.hint-long-overflow-" : "cause.hint-int-overflow-") + dialect.id();
    return place.named("integer-overflow", hint);
  }
}
