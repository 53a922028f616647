package dev.simpan.core.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * Reads a file that a person saved, in whichever encoding their editor chose. The detectors of ICU
 * and juniversalchardet cannot stand in: they misread short Korean files, which sources often are.
 */
public final class TextDecoder {
  private static final Charset MS949 = Charset.forName("MS949");
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char UNREADABLE = '\uFFFD';

  private TextDecoder() {}

  /**
   * Decodes UTF-8, UTF-16 or MS949, and drops a byte order mark. Never fails: a byte that fits
   * nothing becomes U+FFFD. Line ends are left as they are.
   */
  public static String decode(byte[] bytes) {
    String text = new String(bytes, charsetOf(bytes));
    return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
  }

  /** The likeliest encoding. The first few KiB of a large file are enough to tell UTF-16. */
  public static Charset charsetOf(byte[] bytes) {
    return byMark(bytes).or(() -> byZeroBytes(bytes)).orElseGet(() -> byContent(bytes));
  }

  private static Optional<Charset> byMark(byte[] bytes) {
    if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
      return Optional.of(UTF_8);
    }
    if (startsWith(bytes, 0xFF, 0xFE)) {
      return Optional.of(UTF_16LE);
    }
    return startsWith(bytes, 0xFE, 0xFF) ? Optional.of(UTF_16BE) : Optional.empty();
  }

  /** In UTF-16 without a mark, every ASCII letter has a zero byte, always on the same side. */
  private static Optional<Charset> byZeroBytes(byte[] bytes) {
    int pairs = bytes.length / 2;
    int zeroFirst = 0;
    int zeroSecond = 0;
    for (int i = 0; i < pairs; i++) {
      boolean first = bytes[2 * i] == 0;
      boolean second = bytes[2 * i + 1] == 0;
      zeroFirst += first && !second ? 1 : 0;
      zeroSecond += second && !first ? 1 : 0;
    }
    int most = Math.max(zeroFirst, zeroSecond);
    if (most < 2 || most <= pairs / 2) {
      return Optional.empty();
    }
    return Optional.of(zeroFirst > zeroSecond ? UTF_16BE : UTF_16LE);
  }

  private static Charset byContent(byte[] bytes) {
    String utf8 = new String(bytes, UTF_8);
    if (utf8.length() == bytes.length && utf8.indexOf(UNREADABLE) < 0) {
      return UTF_8;
    }
    long faults = faults(utf8);
    long letters =
        utf8.chars().filter(c -> c > 0x7F && c != UNREADABLE && !isMisreadHangul(c)).count();
    if (faults == 0 && utf8.chars().noneMatch(TextDecoder::isMisreadHangul)) {
      return UTF_8;
    }
    if (faults > 0 && letters > faults) {
      return UTF_8;
    }
    long koreanFaults = faults(new String(bytes, MS949));
    return koreanFaults == 0 || koreanFaults * 2 < faults ? MS949 : UTF_8;
  }

  /**
   * Some MS949 syllables, such as 홀, 짝 and 호, are valid UTF-8 too. Read that way they are signs and
   * letters that almost nobody types.
   */
  private static boolean isMisreadHangul(int c) {
    return c == 0xA6 || (c >= 0x1E1 && c <= 0x1FF) || (c >= 0x221 && c <= 0x23F);
  }

  private static long faults(String text) {
    return text.chars().filter(c -> c == UNREADABLE).count();
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i >= bytes.length || Byte.toUnsignedInt(bytes[i]) != prefix[i]) {
        return false;
      }
    }
    return true;
  }
}
