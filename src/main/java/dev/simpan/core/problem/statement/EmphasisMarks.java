package dev.simpan.core.problem.statement;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Bends CommonMark's rules of emphasis, which expect a space beside it. Korean joins its particles
 * to the word, as in {@code **"YES"**를}, and {@code 2*a*b} is a product.
 */
final class EmphasisMarks {
  private static final Pattern RUN =
      Pattern.compile("(?<=([^\\s*_\\\\]))(\\*++|_++)(?=([^\\s*_]))");

  private EmphasisMarks() {}

  static String mask(String source) {
    return RUN.matcher(source)
        .replaceAll(
            run ->
                Matcher.quoteReplacement(
                    steer(run.group(1).codePointAt(0), run.group(2), run.group(3).codePointAt(0))));
  }

  /** A run before a space can only close. One between punctuation can both open and close. */
  private static String steer(int before, String run, int after) {
    boolean wordBefore = Character.isLetterOrDigit(before);
    boolean wordAfter = Character.isLetterOrDigit(after);
    if (run.charAt(0) == '_') {
      return wordBefore && isHangul(after) ? run + MarkdownMasks.SPACE : run;
    }
    boolean betweenOperands =
        (wordBefore || ")]$".indexOf(before) >= 0) && (wordAfter || "([$".indexOf(after) >= 0);
    boolean power = Character.isDigit(after) && !isHangul(before);
    if (betweenOperands && (run.length() == 1 || power)) {
      return run + MarkdownMasks.SPACE;
    }
    if (wordBefore == wordAfter || (run.length() == 1 && !isHangul(before) && !isHangul(after))) {
      return run;
    }
    return wordBefore ? MarkdownMasks.PUNCTUATION + run : run + MarkdownMasks.PUNCTUATION;
  }

  private static boolean isHangul(int letter) {
    return Character.UnicodeScript.of(letter) == Character.UnicodeScript.HANGUL;
  }
}
