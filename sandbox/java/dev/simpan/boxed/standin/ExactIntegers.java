package dev.simpan.boxed.standin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Integer arithmetic that does not overflow, and says on stderr where it would have.
 *
 * <p>A value that is too large for its type is kept in a table, and the program gets a token in its
 * place: an int of the same sign, from a narrow range that programs seldom use. Equal values have
 * equal tokens. Tokens in the output are turned back when the program ends. Where one reaches code
 * that was not rewritten, the answer comes out wrong, and so proves nothing.
 */
public final class ExactIntegers {
  /** In place of a line: overflow here, as Java does. */
  public static final int WRAPS = 0;

  private static final long FIRST_TOKEN = 2_140_300_007L;
  private static final int MAX_TOKENS = 1 << 19;
  private static final List<BigInteger> MAGNITUDES = new ArrayList<>();
  private static final Map<BigInteger, Integer> PLACES = new HashMap<>();
  private static final BitSet REPORTED_LINES = new BitSet();
  private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

  public static final PrintStream OUT = new PrintStream(PRINTED, false, UTF_8);

  /** For the program's own stderr, which would crowd out the reports. */
  public static final PrintStream NOWHERE =
      new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread() {
              @Override
              public void run() {
                release();
              }
            });
  }

  private ExactIntegers() {}

  public static long apply(int bits, int line, char operator, long a, long b) {
    if (!isToken(a) && !isToken(b)) {
      // Nearly all operations end here, without a BigInteger.
      long result = plain(operator, a, b);
      if (!mayBeToken(result) && (bits == Long.SIZE || result == (int) result)) {
        return result;
      }
    }
    BigInteger result = IntegerOperators.apply(operator, bits, valueOf(a), valueOf(b));
    return stored(result, bits, line, !isToken(a) && !isToken(b));
  }

  /** Gives what looks like a token where a long may not hold the result. */
  private static long plain(char operator, long a, long b) {
    boolean small = a == (int) a && b == (int) b;
    boolean roomy = a >> 62 == a >> 63 && b >> 62 == b >> 63;
    return switch (operator) {
      case '+' -> roomy ? a + b : FIRST_TOKEN;
      case '-' -> roomy ? a - b : FIRST_TOKEN;
      case '*' -> small || Math.multiplyHigh(a, b) == (a * b) >> 63 ? a * b : FIRST_TOKEN;
      case '/' -> roomy ? a / b : FIRST_TOKEN;
      case '%' -> a % b;
      case '&' -> a & b;
      case '|' -> a | b;
      case '^' -> a ^ b;
      case '<' -> small && b >= 0 && b < Integer.SIZE ? a << b : FIRST_TOKEN;
      case '>' -> b >= 0 && b < Long.SIZE ? a >> b : FIRST_TOKEN;
      case 'M' -> Math.max(a, b);
      case 'm' -> Math.min(a, b);
      default -> FIRST_TOKEN;
    };
  }

  public static int compare(long a, long b) {
    return isToken(a) || isToken(b) ? valueOf(a).compareTo(valueOf(b)) : Long.compare(a, b);
  }

  public static long narrow(int bits, int line, long value) {
    return stored(valueOf(value), bits, line, !isToken(value));
  }

  public static long narrow(int bits, int line, double value) {
    long saturated = bits == Long.SIZE ? (long) value : (int) value;
    return line == WRAPS || !Double.isFinite(value) || Math.abs(value) < FIRST_TOKEN
        ? saturated
        : stored(new BigDecimal(value).toBigInteger(), bits, line, true);
  }

  public static double real(long value) {
    return isToken(value) ? valueOf(value).doubleValue() : (double) value;
  }

  public static long parse(int bits, int line, String text) {
    var value = new BigInteger(text);
    report(value, bits, line, " in reading");
    return stored(value, bits, line, false);
  }

  public static long sum(int bits, int line, LongStream values) {
    long sum = 0;
    for (long value : values.toArray()) {
      sum = apply(bits, line, '+', sum, value);
    }
    return sum;
  }

  public static int infinity(int sign) {
    return (int) stored(BigInteger.valueOf(sign * (Long.MAX_VALUE / 2)), Integer.SIZE, 1, false);
  }

  /**
   * @param first whether it arose here. An overflow that only passes a token on is not reported
   */
  private static synchronized long stored(BigInteger value, int bits, int line, boolean first) {
    long wrapped = bits == Long.SIZE ? value.longValue() : value.intValue();
    boolean fits = value.bitLength() < bits;
    if (fits ? !mayBeToken(wrapped) : line == WRAPS) {
      return wrapped;
    }
    if (first) {
      report(value, bits, line, "");
    }
    BigInteger magnitude = value.abs();
    Integer place = PLACES.get(magnitude);
    if (place == null) {
      if (value.bitLength() > IntegerOperators.MAX_BITS || MAGNITUDES.size() == MAX_TOKENS) {
        return wrapped;
      }
      place = MAGNITUDES.size();
      MAGNITUDES.add(magnitude);
      PLACES.put(magnitude, place);
    }
    return value.signum() * (FIRST_TOKEN + place);
  }

  private static synchronized void report(BigInteger value, int bits, int line, String how) {
    if (value.bitLength() >= bits && line != WRAPS && !REPORTED_LINES.get(line)) {
      REPORTED_LINES.set(line);
      System.err.println("simpan: overflow on line " + line + " of " + bits + " bits" + how);
    }
  }

  private static boolean mayBeToken(long value) {
    long size = value < 0 ? -value : value;
    return size >= FIRST_TOKEN && size < FIRST_TOKEN + MAX_TOKENS;
  }

  private static boolean isToken(long value) {
    return mayBeToken(value) && Math.abs(value) - FIRST_TOKEN < MAGNITUDES.size();
  }

  private static BigInteger valueOf(long value) {
    if (!isToken(value)) {
      return BigInteger.valueOf(value);
    }
    BigInteger magnitude = MAGNITUDES.get((int) (Math.abs(value) - FIRST_TOKEN));
    return value < 0 ? magnitude.negate() : magnitude;
  }

  private static synchronized void release() {
    Matcher token =
        Pattern.compile("(?<![\\d.])214\\d{7}(?!\\d)").matcher(PRINTED.toString(ISO_8859_1));
    var output = new StringBuilder();
    while (token.find()) {
      token.appendReplacement(output, valueOf(Long.parseLong(token.group())).toString());
    }
    System.out.writeBytes(token.appendTail(output).toString().getBytes(ISO_8859_1));
    System.out.flush();
  }
}
