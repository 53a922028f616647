package dev.simpan.boxed.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;

/** An integer, a float or a string. Numbers are exact, and of any size. */
sealed interface CtdValue {
  /** Every integer that fits a long is one of these. */
  record Small(long value) implements CtdValue {}

  record Big(BigInteger value) implements CtdValue {}

  record Real(BigDecimal value) implements CtdValue {}

  record Bytes(String value) implements CtdValue {}

  static CtdValue of(BigInteger integer) {
    return integer.bitLength() < Long.SIZE ? new Small(integer.longValue()) : new Big(integer);
  }

  /** A number and a string cannot be compared. */
  static int compare(CtdValue left, CtdValue right) {
    if (left instanceof Small a && right instanceof Small b) {
      return Long.compare(a.value(), b.value());
    }
    if (left instanceof Bytes a && right instanceof Bytes b) {
      return a.value().compareTo(b.value());
    }
    return left.isInteger() && right.isInteger()
        ? left.integer().compareTo(right.integer())
        : left.decimal().compareTo(right.decimal());
  }

  default boolean isInteger() {
    return this instanceof Small || this instanceof Big;
  }

  default BigInteger integer() {
    if (this instanceof Small small) {
      return BigInteger.valueOf(small.value());
    }
    if (this instanceof Big big) {
      return big.value();
    }
    throw CtdRefusal.fault(shown() + " is not an integer");
  }

  default BigDecimal decimal() {
    if (this instanceof Real real) {
      return real.value();
    }
    if (isInteger()) {
      return new BigDecimal(integer());
    }
    throw CtdRefusal.fault(shown() + " is not a number");
  }

  default String string() {
    if (this instanceof Bytes bytes) {
      return bytes.value();
    }
    throw CtdRefusal.fault(shown() + " is not a string");
  }

  /** An integer from 0 to {@code most}. */
  default long count(String what, long most) {
    if (this instanceof Small small && small.value() >= 0 && small.value() <= most) {
      return small.value();
    }
    throw CtdRefusal.fault(what + " must be an integer from 0 to " + most + ", but is " + shown());
  }

  default String shown() {
    if (this instanceof Bytes bytes) {
      return CtdExcerpt.quoted(bytes.value());
    }
    // Writing out millions of digits would take longer than the run.
    return decimal().unscaledValue().bitLength() > 3 * CtdExcerpt.LENGTH
        ? "a very long number"
        : decimal().toString();
  }
}
