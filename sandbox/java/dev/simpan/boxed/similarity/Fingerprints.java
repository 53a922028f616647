package dev.simpan.boxed.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A source as the hashes of all its runs of a few words, each with the lines that it spans.
 *
 * <p>Within a run a name stands for the place where it first occurs, as in Baker's parameterised
 * matching. So renaming changes no hash, and yet {@code a[i] = a[j]} differs from {@code a[i] =
 * b[i]}. Moving a function changes only the runs that cross its ends.
 */
final class Fingerprints {
  static final int RUN = 10;

  /** A hash leaves this many low bits free. */
  static final int FREE_BITS = 20;

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final long[] hashes;
  private final int[] lines;

  Fingerprints(List<SourceLexer.Word> words) {
    lines = words.stream().mapToInt(SourceLexer.Word::line).toArray();
    hashes = new long[Math.max(0, words.size() - RUN + 1)];
    Arrays.setAll(hashes, start -> hash(words.subList(start, start + RUN)));
  }

  int size() {
    return hashes.length;
  }

  long hash(int run) {
    return hashes[run];
  }

  int firstLine(int run) {
    return lines[run];
  }

  int lastLine(int run) {
    return lines[run + RUN - 1];
  }

  LongStream distinct() {
    return Arrays.stream(hashes).distinct();
  }

  private static long hash(List<SourceLexer.Word> run) {
    long hash = 0;
    for (SourceLexer.Word word : run) {
      int first = 0;
      while (word.name() && !run.get(first).text().equals(word.text())) {
        first++;
      }
      hash = (hash + (word.name() ? -1 - first : word.text().hashCode())) * MULTIPLIER;
      hash ^= hash >>> 32;
    }
    return hash >>> (FREE_BITS + 1) << FREE_BITS;
  }
}
