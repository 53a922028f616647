package dev.simpan.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Turns what a stranger's program wrote into text that Postgres, JSON and a page all accept: no
 * NUL, no lone surrogate, and no letter cut in half. Limits count bytes of UTF-8. Text that was cut
 * ends with {@link #ELLIPSIS}, inside the limit.
 */
public final class SafeText {
  public static final String ELLIPSIS = "…";

  private static final int ELLIPSIS_BYTES = 3;
  private static final int LONGEST_LETTER_BYTES = 4;
  private static final int UNREADABLE = 0xFFFD;
  private static final int CONTROL_PICTURES = 0x2400;

  private SafeText() {}

  /** The whole text, with NUL shown as ␀ and a lone surrogate as U+FFFD. */
  public static String of(String text) {
    var safe = new StringBuilder(text.length());
    text.codePoints().map(SafeText::storable).forEach(safe::appendCodePoint);
    return safe.toString();
  }

  public static String of(String text, int maxBytes) {
    var safe = new StringBuilder();
    int bytes = 0;
    int lengthThatLeavesRoom = 0;
    for (var letters = text.codePoints().iterator(); letters.hasNext(); ) {
      int letter = storable(letters.nextInt());
      bytes += utf8Length(letter);
      if (bytes > maxBytes) {
        return maxBytes < ELLIPSIS_BYTES ? "" : safe.substring(0, lengthThatLeavesRoom) + ELLIPSIS;
      }
      safe.appendCodePoint(letter);
      if (bytes <= maxBytes - ELLIPSIS_BYTES) {
        lengthThatLeavesRoom = safe.length();
      }
    }
    return safe.toString();
  }

  /** Reads the bytes as UTF-8. For a file that a person saved, use {@link TextDecoder} first. */
  public static String of(byte[] bytes, int maxBytes) {
    return of(
        new String(bytes, 0, Math.min(bytes.length, withLookahead(maxBytes)), UTF_8), maxBytes);
  }

  /** The start of a UTF-8 file of any size. */
  public static String head(Path file, int maxBytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return of(in.readNBytes(withLookahead(maxBytes)), maxBytes);
    }
  }

  /**
   * Text that cannot move a terminal's cursor, recolour it or reorder its line. Line breaks and
   * tabs stay; other control characters are shown as pictures, such as ␛.
   */
  public static String forTerminal(String text) {
    var safe = new StringBuilder(text.length());
    text.replace("\r\n", "\n").codePoints().map(SafeText::printable).forEach(safe::appendCodePoint);
    return safe.toString();
  }

  /** Enough to finish the last letter, and to see that there is more. */
  private static int withLookahead(int maxBytes) {
    return (int) Math.min(Integer.MAX_VALUE, (long) maxBytes + LONGEST_LETTER_BYTES);
  }

  private static int storable(int letter) {
    if (letter == 0) {
      return CONTROL_PICTURES;
    }
    return Character.getType(letter) == Character.SURROGATE ? UNREADABLE : letter;
  }

  private static int printable(int letter) {
    if (letter == '\n' || letter == '\t') {
      return letter;
    }
    if (letter < ' ') {
      return CONTROL_PICTURES + letter;
    }
    boolean reorders =
        (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
    return reorders || Character.isISOControl(letter) ? UNREADABLE : storable(letter);
  }

  private static int utf8Length(int letter) {
    if (letter < 0x80) {
      return 1;
    }
    if (letter < 0x800) {
      return 2;
    }
    return letter < 0x10000 ? 3 : 4;
  }
}
