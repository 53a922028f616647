package dev.simpan.server.explanation;

import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * The part of an answer and of an output that lies around their first difference. Marking
 * differences takes memory for each character, so it is done on this part alone.
 */
record OutputWindow(String expected, String actual, boolean cut) {
  private static final int MAX_LINES = 200;
  private static final int MAX_LENGTH = 8_000;
  private static final int LINES_BEFORE = 20;
  private static final int LENGTH_BEFORE = 2_000;

  /** Twice what is kept of an output, so the first difference lies within it. */
  private static final int SEARCHED_LENGTH = 128 * 1024;

  static OutputWindow around(String wholeAnswer, String wholeOutput) {
    String answer = tidy(wholeAnswer);
    String output = tidy(wholeOutput);
    if (end(answer, 0) == answer.length() && end(output, 0) == output.length()) {
      return new OutputWindow(answer, output, false);
    }
    int difference = Arrays.mismatch(answer.toCharArray(), output.toCharArray());
    int start = start(answer, Math.max(0, difference));
    return new OutputWindow(
        answer.substring(start, end(answer, start)),
        output.substring(start, end(output, start)),
        true);
  }

  /** Without the blanks that end a line or the text, which are no difference. */
  private static String tidy(String text) {
    return text.substring(0, Math.min(text.length(), SEARCHED_LENGTH))
        .stripTrailing()
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n"));
  }

  private static int start(String text, int difference) {
    int lineBreak = difference;
    for (int line = 0; line <= LINES_BEFORE && lineBreak >= 0; line++) {
      lineBreak = text.lastIndexOf('\n', lineBreak - 1);
    }
    return wholeLetter(text, Math.max(lineBreak + 1, difference - LENGTH_BEFORE));
  }

  private static int end(String text, int start) {
    int lineBreak = start - 1;
    for (int line = 0; line < MAX_LINES && lineBreak < text.length(); line++) {
      int next = text.indexOf('\n', lineBreak + 1);
      lineBreak = next < 0 ? text.length() : next;
    }
    return wholeLetter(text, Math.min(lineBreak, start + MAX_LENGTH));
  }

  private static int wholeLetter(String text, int index) {
    return index > 0 && Character.isHighSurrogate(text.charAt(index - 1)) ? index - 1 : index;
  }
}
