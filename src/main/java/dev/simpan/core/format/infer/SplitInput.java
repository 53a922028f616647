package dev.simpan.core.format.infer;

import java.util.Arrays;
import java.util.BitSet;

/** A test's input as lines of tokens, without the empty lines at its end. */
final class SplitInput {
  /** The value of a token that is no plain integer below 4e18, where differences would overflow. */
  static final long NO_INTEGER = Long.MIN_VALUE;

  private final String text;
  private final BitSet unevenLines = new BitSet();
  private int[] bounds = new int[64];
  private int[] firstTokens = new int[16];
  private int lines;

  SplitInput(String text) {
    this.text = text;
    int tokens = 0;
    int line = 0;
    int at = 0;
    while (at < text.length()) {
      if (line + 2 > firstTokens.length) {
        firstTokens = Arrays.copyOf(firstTokens, 2 * firstTokens.length);
      }
      int expected = at;
      while (at < text.length() && text.charAt(at) != '\n') {
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ') {
          at++;
        }
        if (at > start) {
          if (start != expected) {
            unevenLines.set(line);
          }
          if (2 * tokens == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
          }
          bounds[2 * tokens] = start;
          bounds[2 * tokens++ + 1] = at;
          expected = at + 1;
          lines = line + 1;
        } else {
          at++;
        }
      }
      at++;
      firstTokens[++line] = tokens;
    }
  }

  int lines() {
    return lines;
  }

  /** Past the last line, lines are empty. */
  int width(int line) {
    return line < lines ? firstTokens[line + 1] - firstTokens[line] : 0;
  }

  /** Whether single blanks separate its tokens. */
  boolean isEven(int line) {
    return !unevenLines.get(line);
  }

  String token(int line, int column) {
    int token = firstTokens[line] + column;
    return text.substring(bounds[2 * token], bounds[2 * token + 1]);
  }

  String line(int line) {
    return width(line) == 0
        ? ""
        : text.substring(bounds[2 * firstTokens[line]], bounds[2 * firstTokens[line + 1] - 1]);
  }

  long integer(int line, int column) {
    int token = firstTokens[line] + column;
    boolean negative = text.charAt(bounds[2 * token]) == '-';
    int start = bounds[2 * token] + (negative ? 1 : 0);
    int length = bounds[2 * token + 1] - start;
    int longest = length > 0 && text.charAt(start) < '4' ? 19 : 18;
    if (length == 0
        || length > longest
        || (text.charAt(start) == '0' && (length > 1 || negative))) {
      return NO_INTEGER;
    }
    long value = 0;
    for (int i = start; i < start + length; i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return NO_INTEGER;
      }
      value = value * 10 + digit;
    }
    return negative ? -value : value;
  }

  /** Whether it looks like a number of any kind. */
  boolean isNumeric(int line, int column) {
    int token = firstTokens[line] + column;
    char last = text.charAt(bounds[2 * token + 1] - 1);
    char first = text.charAt(bounds[2 * token]);
    return Character.isDigit(last) && (first == '-' || Character.isDigit(first));
  }
}
