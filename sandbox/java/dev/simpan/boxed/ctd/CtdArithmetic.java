package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdValue.Real;
import dev.simpan.boxed.ctd.CtdValue.Small;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** The operators. A result is an integer if both sides are, and division rounds towards zero. */
final class CtdArithmetic {
  /** Of a float that is worked out, unless one side has more. The original keeps 256 bits. */
  private static final int FLOAT_DIGITS = 100;

  /** Some twenty million digits. A larger product or power is refused before it is worked out. */
  private static final long MAX_BITS = 1L << 26;

  private CtdArithmetic() {}

  static CtdValue apply(char operator, CtdValue left, CtdValue right) {
    if (operator == '^') {
      return power(left, right);
    }
    if ((operator == '/' || operator == '%') && CtdValue.compare(right, new Small(0)) == 0) {
      throw CtdRefusal.fault("division by zero");
    }
    if (left instanceof Small a && right instanceof Small b && isInt(a) && isInt(b)) {
      return new Small(ofInts(operator, a.value(), b.value()));
    }
    if (operator == '%' || (left.isInteger() && right.isInteger())) {
      return CtdValue.of(ofIntegers(operator, left.integer(), right.integer()));
    }
    try {
      return new Real(ofFloats(operator, left.decimal(), right.decimal()));
    } catch (ArithmeticException e) {
      throw outOfReach();
    }
  }

  /** Two of these cannot overflow a long. */
  private static boolean isInt(Small number) {
    return (int) number.value() == number.value();
  }

  private static long ofInts(char operator, long left, long right) {
    return switch (operator) {
      case '+' -> left + right;
      case '-' -> left - right;
      case '*' -> left * right;
      case '/' -> left / right;
      default -> left % right;
    };
  }

  private static BigInteger ofIntegers(char operator, BigInteger left, BigInteger right) {
    if (operator == '*' && (long) left.bitLength() + right.bitLength() > MAX_BITS) {
      throw outOfReach();
    }
    return switch (operator) {
      case '+' -> left.add(right);
      case '-' -> left.subtract(right);
      case '*' -> left.multiply(right);
      case '/' -> left.divide(right);
      default -> left.remainder(right);
    };
  }

  private static BigDecimal ofFloats(char operator, BigDecimal left, BigDecimal right) {
    var digits = digits(Math.max(left.precision(), right.precision()));
    return switch (operator) {
      case '+' -> left.add(right, digits);
      case '-' -> left.subtract(right, digits);
      case '*' -> left.multiply(right, digits);
      default -> left.divide(right, digits);
    };
  }

  private static CtdValue power(CtdValue base, CtdValue exponent) {
    BigInteger times = exponent.integer();
    if (times.signum() < 0 || times.bitLength() > Long.SIZE) {
      throw CtdRefusal.fault("the exponent " + exponent.shown() + " is not from 0 to 2^64-1");
    }
    try {
      if (!base.isInteger()) {
        BigDecimal real = base.decimal();
        return new Real(real.pow(times.intValueExact(), digits(real.precision())));
      }
      BigInteger integer = base.integer();
      long bits = integer.abs().bitLength();
      if (bits <= 1) {
        // For -1, 0 and 1 it only matters whether the exponent is zero, odd or even.
        return CtdValue.of(integer.pow(times.testBit(0) ? 1 : 2 * times.signum()));
      }
      if ((bits - 1) * times.intValueExact() > MAX_BITS) {
        throw outOfReach();
      }
      return CtdValue.of(integer.pow(times.intValue()));
    } catch (ArithmeticException e) {
      throw outOfReach();
    }
  }

  private static MathContext digits(int ofOperands) {
    return new MathContext(Math.max(FLOAT_DIGITS, ofOperands));
  }

  private static CtdRefusal outOfReach() {
    return CtdRefusal.fault("a number has too many digits to be worked out");
  }
}
