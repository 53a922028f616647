package dev.simpan.boxed.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** Turns well-formed digits into numbers. The JDK's own way takes minutes for a few million. */
final class CtdNumerals {
  /** That many digits always fit a long. */
  static final int LONG_DIGITS = 18;

  private static final int DIRECT_DIGITS = 1000;

  /** Leaves room for the digits of any input within the scale of a {@link BigDecimal}. */
  private static final int EXPONENT_BITS = 29;

  private CtdNumerals() {}

  static BigInteger integer(String text) {
    if (text.length() <= DIRECT_DIGITS) {
      return new BigInteger(text);
    }
    if (text.startsWith("-")) {
      return integer(text.substring(1)).negate();
    }
    int half = text.length() / 2;
    return integer(text.substring(0, half))
        .multiply(BigInteger.TEN.pow(text.length() - half))
        .add(integer(text.substring(half)));
  }

  /** Empty if the exponent is out of reach. */
  static Optional<BigDecimal> decimal(String text) {
    int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
    if (mark < 0 && text.length() <= DIRECT_DIGITS) {
      return Optional.of(new BigDecimal(text));
    }
    BigInteger exponent = mark < 0 ? BigInteger.ZERO : integer(text.substring(mark + 1));
    if (exponent.bitLength() > EXPONENT_BITS) {
      return Optional.empty();
    }
    String digits = mark < 0 ? text : text.substring(0, mark);
    int point = digits.indexOf('.');
    int decimals = point < 0 ? 0 : digits.length() - point - 1;
    return Optional.of(
        new BigDecimal(integer(digits.replace(".", "")), decimals - exponent.intValue()));
  }
}
