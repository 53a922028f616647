package dev.simpan.boxed.standin;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * Arithmetic on doubles that loses no digit of a number from 2^53 up. Smaller numbers behave as
 * ever, so that no other fault of rounding is mended. A value that no double holds is kept in a
 * table, and the program gets a NaN whose spare bits are its place.
 */
public final class ExactReals {
  private static final double LARGE = 0x1p53;
  private static final long FIRST_TOKEN = 0x7FFC_0000_0000_0000L;
  private static final int MAX_TOKENS = 1 << 19;
  private static final int MAX_EXPONENT = 1000;
  private static final MathContext DIGITS = new MathContext(80);
  private static final List<BigDecimal> VALUES = new ArrayList<>();

  private ExactReals() {}

  public static double real(long value) {
    return Math.abs((double) value) < LARGE ? (double) value : stored(BigDecimal.valueOf(value));
  }

  public static double parseDouble(String text) {
    double value = Double.parseDouble(text);
    return isPlain(value) ? value : stored(new BigDecimal(text.strip()));
  }

  public static double apply(char operator, double a, double b) {
    double plain =
        switch (operator) {
          case '+' -> a + b;
          case '-' -> a - b;
          case '*' -> a * b;
          case '/' -> a / b;
          default -> a % b;
        };
    if (!needsDigits(a, b, plain) || (b == 0 && (operator == '/' || operator == '%'))) {
      return plain;
    }
    return stored(
        switch (operator) {
          case '+' -> valueOf(a).add(valueOf(b), DIGITS);
          case '-' -> valueOf(a).subtract(valueOf(b), DIGITS);
          case '*' -> valueOf(a).multiply(valueOf(b), DIGITS);
          case '/' -> valueOf(a).divide(valueOf(b), DIGITS);
          default -> valueOf(a).remainder(valueOf(b));
        });
  }

  /** NaN if either is no number, so that every comparison with 0 comes out as Java's own. */
  public static double compare(double a, double b) {
    if (needsDigits(a, b, 0)) {
      return valueOf(a).compareTo(valueOf(b));
    }
    return plain(a) == plain(b) ? 0 : plain(a) - plain(b);
  }

  public static double pow(double base, double exponent) {
    double plain = Math.pow(plain(base), plain(exponent));
    if (exponent == 0.5) {
      return sqrt(base);
    }
    boolean whole = exponent >= 0 && exponent <= MAX_EXPONENT && exponent == Math.rint(exponent);
    return whole && needsDigits(base, 0, plain)
        ? stored(valueOf(base).pow((int) exponent, DIGITS))
        : plain;
  }

  public static double sqrt(double value) {
    return needsDigits(value, 0, 0) && plain(value) > 0
        ? stored(valueOf(value).sqrt(DIGITS))
        : Math.sqrt(plain(value));
  }

  public static double floor(double value) {
    return isToken(value) ? stored(whole(value, RoundingMode.FLOOR)) : Math.floor(value);
  }

  public static double ceil(double value) {
    return isToken(value) ? stored(whole(value, RoundingMode.CEILING)) : Math.ceil(value);
  }

  public static double abs(double value) {
    return isToken(value) ? stored(valueOf(value).abs()) : Math.abs(value);
  }

  public static double max(double a, double b) {
    return compare(a, b) >= 0 ? a : b;
  }

  public static double min(double a, double b) {
    return compare(a, b) <= 0 ? a : b;
  }

  public static long round(double value) {
    return isToken(value) ? toLong(floor(apply('+', value, 0.5))) : Math.round(value);
  }

  public static long toLong(double value) {
    return isToken(value) && Math.abs(plain(value)) <= 0x1p63
        ? whole(value, RoundingMode.DOWN).longValue()
        : (long) plain(value);
  }

  public static int toInt(double value) {
    return (int) (double) toLong(value);
  }

  /** For {@code %f}, which takes either. */
  public static Object printable(double value) {
    return needsDigits(value, 0, 0) ? valueOf(value) : (Object) value;
  }

  private static boolean needsDigits(double a, double b, double result) {
    return (isToken(a) || Double.isFinite(a))
        && (isToken(b) || Double.isFinite(b))
        && !(isPlain(a) && isPlain(b) && isPlain(result));
  }

  private static boolean isPlain(double value) {
    return !isToken(value) && (Math.abs(value) < LARGE || !Double.isFinite(value));
  }

  private static BigDecimal whole(double value, RoundingMode mode) {
    return valueOf(value).setScale(0, mode);
  }

  private static synchronized double stored(BigDecimal value) {
    double nearest = value.doubleValue();
    if (!Double.isFinite(nearest)
        || new BigDecimal(nearest).compareTo(value) == 0
        || VALUES.size() == MAX_TOKENS) {
      return nearest;
    }
    VALUES.add(value);
    return Double.longBitsToDouble(FIRST_TOKEN + VALUES.size() - 1);
  }

  private static boolean isToken(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return bits >= FIRST_TOKEN && bits - FIRST_TOKEN < VALUES.size();
  }

  private static double plain(double value) {
    return isToken(value) ? valueOf(value).doubleValue() : value;
  }

  private static BigDecimal valueOf(double value) {
    return isToken(value)
        ? VALUES.get((int) (Double.doubleToRawLongBits(value) - FIRST_TOKEN))
        : new BigDecimal(value);
  }
}
