package dev.simpan.core.explain.run;

import java.util.List;
import java.util.regex.Pattern;

/** How the explanations read an output. */
public final class OutputText {
  private static final Pattern WORD_BESIDE_SPACE = Pattern.compile("\\p{L}{2} | \\p{L}{2}");

  private OutputText() {}

  /** Without the whitespace that ends a line or the text, which the judge ignores. */
  public static List<String> lines(String text) {
    return text.stripTrailing().lines().map(String::stripTrailing).toList();
  }

  /** Whether a line is made of words. In other lines, each character may be a cell of a map. */
  public static boolean isProse(String line) {
    return WORD_BESIDE_SPACE.matcher(line).find();
  }

  public static int commonHead(List<String> one, List<String> other) {
    int count = 0;
    while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
      count++;
    }
    return count;
  }
}
