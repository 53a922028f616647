package dev.simpan.core.format.infer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;

/** Bounds that hold what was seen, and tell little more than its order of magnitude. */
final class RoundBounds {
  /** Limits that statements often have. One is used only when a test reaches it exactly. */
  private static final Set<Integer> CUSTOMARY =
      Set.of(
          15, 16, 18, 23, 24, 25, 26, 31, 32, 52, 59, 63, 64, 128, 150, 180, 250, 255, 256, 359,
          360, 365, 512, 1024, 1500, 2500, 25_000, 32_767, 65_535, 65_536, 150_000, 250_000);

  private static final List<Integer> WORD_BITS = List.of(31, 32, 63, 64);
  private static final BigDecimal SHORT = BigDecimal.valueOf(12);
  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  private RoundBounds() {}

  static BigDecimal above(BigDecimal most, Looseness looseness) {
    if (most.signum() <= 0) {
      return most.compareTo(BigDecimal.ONE.negate()) > 0
          ? BigDecimal.ZERO
          : BigDecimal.ONE.negate();
    }
    BigDecimal whole = most.setScale(0, RoundingMode.CEILING);
    BigDecimal leading = whole.round(new MathContext(1, RoundingMode.CEILING)).setScale(0);
    if (whole.compareTo(SHORT) <= 0
        || leading.compareTo(whole) == 0
        || whole.toString().matches("9+")
        || (whole.precision() < 7 && CUSTOMARY.contains(whole.intValue()))) {
      return whole;
    }
    BigDecimal unit = BigDecimal.TEN.pow(leading.precision() - 1);
    int digit = leading.divide(unit, RoundingMode.DOWN).intValue();
    int rounded = digit <= 2 || looseness == Looseness.STRICT ? digit : digit <= 5 ? 5 : 10;
    BigDecimal bound = unit.multiply(BigDecimal.valueOf(rounded));
    for (int bits : WORD_BITS) {
      BigDecimal limit = TWO.pow(bits).subtract(BigDecimal.ONE);
      if (whole.compareTo(limit) <= 0) {
        return bound.min(limit);
      }
    }
    return bound;
  }

  /**
   * @param often whether enough values were seen for the least to mean something
   * @param isCount whether the field is a count or a length, for which 0 is seldom allowed
   */
  static BigDecimal below(BigDecimal least, Looseness looseness, boolean often, boolean isCount) {
    if (least.signum() < 0) {
      BigDecimal size = least.negate();
      boolean isWordLimit = WORD_BITS.stream().anyMatch(bits -> TWO.pow(bits).compareTo(size) == 0);
      return isWordLimit ? least : above(size, looseness).negate();
    }
    BigDecimal leading = least.round(new MathContext(1, RoundingMode.FLOOR)).stripTrailingZeros();
    if (looseness == Looseness.LOOSEST && !isCount) {
      return BigDecimal.ZERO;
    }
    if (least.compareTo(BigDecimal.ONE) < 0) {
      return least.signum() == 0 ? BigDecimal.ZERO : leading.ulp();
    }
    boolean keeps =
        looseness == Looseness.STRICT
            || (looseness == Looseness.LIKELY
                && (least.doubleValue() <= 3
                    || (often && !isCount && leading.compareTo(least) == 0)));
    return keeps ? leading.setScale(0) : BigDecimal.ONE;
  }

  /** As a statement would write it. */
  static String write(BigDecimal bound) {
    for (int bits : WORD_BITS) {
      if (TWO.pow(bits).compareTo(bound.abs()) == 0) {
        return (bound.signum() < 0 ? "-2^" : "2^") + bits;
      }
      if (TWO.pow(bits).compareTo(bound.abs().add(BigDecimal.ONE)) == 0) {
        return bound.signum() < 0 ? "-2^" + bits + "+1" : "2^" + bits + "-1";
      }
    }
    BigDecimal stripped = bound.stripTrailingZeros();
    if (stripped.scale() <= -4 && stripped.precision() == 1) {
      return stripped.unscaledValue() + "e" + -stripped.scale();
    }
    String plain = stripped.toPlainString();
    return plain.matches("9{5,}") ? "1e" + plain.length() + "-1" : plain;
  }

  /** A range of counts or lengths. */
  static String counts(int least, int most, Looseness looseness) {
    return write(below(BigDecimal.valueOf(least), looseness, false, true))
        + ".."
        + write(above(BigDecimal.valueOf(most), looseness));
  }
}
