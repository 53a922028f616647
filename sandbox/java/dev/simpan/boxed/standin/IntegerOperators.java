package dev.simpan.boxed.standin;

import java.math.BigInteger;

/**
 * Java's operators on integers of any size. Beside the usual signs, {@code <}, {@code >} and {@code
 * u} are the shifts, {@code M} and {@code m} are max and min, {@code f} is floorMod and {@code a}
 * is abs.
 */
public final class IntegerOperators {
  static final int MAX_BITS = 4096;

  private IntegerOperators() {}

  /**
   * @param bits of the type, which decides what an odd shift means
   */
  public static BigInteger apply(char operator, int bits, BigInteger a, BigInteger b) {
    return switch (operator) {
      case '+' -> a.add(b);
      case '-' -> a.subtract(b);
      case '*' -> a.multiply(b);
      case '/' -> a.divide(b);
      case '%' -> a.remainder(b);
      case '&' -> a.and(b);
      case '|' -> a.or(b);
      case '^' -> a.xor(b);
      case '<' -> a.shiftLeft(distance(b, bits));
      case '>' -> a.shiftRight(distance(b, bits));
      case 'u' -> unsigned(a, bits, distance(b, bits)).shiftRight(distance(b, bits));
      case 'M' -> a.max(b);
      case 'm' -> a.min(b);
      case 'f' -> a.remainder(b).add(b).remainder(b);
      case 'a' -> a.abs();
      default -> throw new IllegalArgumentException("No such operator: " + operator);
    };
  }

  private static int distance(BigInteger count, int bits) {
    int distance = count.intValue();
    return distance >= 0 && distance < MAX_BITS ? distance : distance & (bits - 1);
  }

  private static BigInteger unsigned(BigInteger value, int bits, int distance) {
    return value.signum() < 0 && distance > 0 ? value.mod(BigInteger.ONE.shiftLeft(bits)) : value;
  }
}
