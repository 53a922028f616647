package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One way of choosing a field's numbers. Each is aimed at a kind of mistake. */
final class NumberStyle {
  /** What all the fields of one input have in common. */
  enum InputMood {
    /** Small numbers, which a person can follow. */
    TINY,
    /** Numbers at their bounds, which overflow. */
    EXTREME,
    /** Each field in a style of its own. */
    MIXED,
    /** Mostly the full range, which gives a program the most to do. */
    HEAVY
  }

  private enum Manner {
    SMALL,
    EQUAL,
    RISING,
    FALLING,
    EDGES,
    HIGHEST,
    LOWEST,
    POWERS,
    MAGNITUDES,
    UNIFORM,
    SMALL_OR_EDGES
  }

  private static final int[] WIDTHS = {1, 2, 3, 3, 5, 5, 9, 9, 20, 50};
  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  private final SplittableRandom random;
  private final NumberDomain domain;
  private final Manner manner;
  private final int width;
  private final boolean signed;
  private final boolean wide;
  private final int digits;
  private @Nullable BigDecimal previous;

  NumberStyle(SplittableRandom random, NumberDomain domain, InputMood mood) {
    this.random = random;
    this.domain = domain;
    this.manner = choose(mood);
    this.width = WIDTHS[random.nextInt(WIDTHS.length)];
    this.signed = random.nextInt(4) > 0;
    this.wide = mood == InputMood.HEAVY || (mood != InputMood.TINY && random.nextBoolean());
    this.digits =
        random.nextBoolean() && mood != InputMood.TINY
            ? domain.mostDigits()
            : Math.min(domain.mostDigits(), random.nextInt(3));
  }

  private Manner choose(InputMood mood) {
    List<Manner> usual =
        switch (mood) {
          case TINY -> List.of(Manner.SMALL);
          case EXTREME -> List.of(Manner.HIGHEST, Manner.HIGHEST, Manner.EDGES, Manner.POWERS);
          case MIXED -> List.of(Manner.values());
          case HEAVY -> List.of(Manner.UNIFORM);
        };
    List<Manner> rare =
        switch (mood) {
          case TINY -> List.of(Manner.EQUAL, Manner.RISING, Manner.FALLING);
          case EXTREME -> List.of(Manner.LOWEST, Manner.SMALL, Manner.UNIFORM);
          case MIXED -> List.of(Manner.SMALL, Manner.UNIFORM, Manner.MAGNITUDES);
          case HEAVY -> List.of(Manner.RISING, Manner.FALLING, Manner.HIGHEST, Manner.SMALL);
        };
    List<Manner> from = random.nextInt(4) > 0 ? usual : rare;
    return from.get(random.nextInt(from.size()));
  }

  /**
   * A number in the range, or null if it holds none.
   *
   * @param toCome how many more are likely to follow, so that a sequence does not end early
   * @param plain whether to leave the style aside, and draw evenly
   */
  @Nullable BigDecimal draw(BigDecimal low, BigDecimal high, long toCome, boolean plain) {
    for (int scale = plain ? domain.mostDigits() : digits; scale <= domain.mostDigits(); scale++) {
      BigDecimal bottom = low.movePointRight(scale).setScale(0, RoundingMode.CEILING);
      BigDecimal top = high.movePointRight(scale).setScale(0, RoundingMode.FLOOR);
      if (bottom.compareTo(top) <= 0) {
        BigDecimal units =
            plain ? uniform(bottom, top) : styled(bottom, top, toCome).min(top).max(bottom);
        previous = units;
        return units.movePointLeft(scale).setScale(Math.max(scale, domain.leastDigits()));
      }
    }
    return null;
  }

  private BigDecimal styled(BigDecimal low, BigDecimal high, long toCome) {
    return switch (manner) {
      case SMALL -> small(low, high);
      case EQUAL -> previous != null ? previous : wide ? uniform(low, high) : small(low, high);
      case RISING -> rising(low, high, previous, toCome);
      case FALLING ->
          rising(high.negate(), low.negate(), previous == null ? null : previous.negate(), toCome)
              .negate();
      case EDGES -> edge(low, high);
      case HIGHEST -> high.subtract(nudge());
      case LOWEST -> low.add(nudge());
      case POWERS -> power(low, high);
      case MAGNITUDES -> magnitude(low, high);
      case UNIFORM -> uniform(low, high);
      case SMALL_OR_EDGES -> random.nextInt(3) > 0 ? small(low, high) : edge(low, high);
    };
  }

  /** Near zero, or near the bound that is nearest to it. */
  private BigDecimal small(BigDecimal low, BigDecimal high) {
    BigDecimal anchor = BigDecimal.ZERO.min(high).max(low);
    BigDecimal reach = BigDecimal.valueOf(width).movePointRight(digits <= 2 && signed ? digits : 0);
    boolean below = signed || high.signum() <= 0;
    return uniform(below ? anchor.subtract(reach).max(low) : anchor, anchor.add(reach).min(high));
  }

  private BigDecimal rising(
      BigDecimal low, BigDecimal high, @Nullable BigDecimal before, long toCome) {
    BigDecimal rows = BigDecimal.valueOf(toCome + 1);
    if (before == null && !wide) {
      BigDecimal start = small(low, high);
      return high.signum() <= 0 ? start.subtract(rows) : start;
    }
    BigDecimal from = before == null ? low : before.min(high);
    BigDecimal step = wide ? high.subtract(from).divide(rows, RoundingMode.UP) : BigDecimal.ONE;
    return from.add(uniform(BigDecimal.ZERO, step.add(step)));
  }

  private BigDecimal nudge() {
    return BigDecimal.valueOf(signed ? Math.max(0, random.nextInt(5) - 2) : 0);
  }

  private BigDecimal edge(BigDecimal low, BigDecimal high) {
    return switch (random.nextInt(5)) {
      case 0, 1 -> high.subtract(nudge());
      case 2, 3 -> low.add(nudge());
      default -> BigDecimal.valueOf(random.nextInt(-1, 2));
    };
  }

  /** A power of two or ten, or a square, or next to one. */
  private BigDecimal power(BigDecimal low, BigDecimal high) {
    BigDecimal near = magnitude(low, high);
    BigInteger size = near.toBigInteger().abs().max(BigInteger.ONE);
    BigDecimal round =
        switch (random.nextInt(5)) {
          case 0 -> BigDecimal.TEN.pow(near.precision() - 1);
          case 1 -> new BigDecimal(size.sqrt().pow(2));
          default -> TWO.pow(size.bitLength() - 1);
        };
    BigDecimal value =
        round.add(BigDecimal.valueOf(random.nextInt(4) == 0 ? 1 : -random.nextInt(2)));
    return near.signum() < 0 ? value.negate() : value;
  }

  /** Every number of digits is about as likely. */
  private BigDecimal magnitude(BigDecimal low, BigDecimal high) {
    BigDecimal anchor = BigDecimal.ZERO.min(high).max(low);
    int bits = high.subtract(low).toBigInteger().bitLength();
    BigDecimal reach = TWO.pow(random.nextInt(bits + 1));
    return uniform(anchor.subtract(reach).max(low), anchor.add(reach).min(high));
  }

  private BigDecimal uniform(BigDecimal low, BigDecimal high) {
    BigDecimal span = high.subtract(low);
    if (span.precision() <= 18) {
      return low.add(BigDecimal.valueOf(random.nextLong(span.longValue() + 1)));
    }
    BigInteger choices = span.toBigInteger().add(BigInteger.ONE);
    byte[] bytes = new byte[choices.bitLength() / 8 + 8];
    random.nextBytes(bytes);
    return low.add(new BigDecimal(new BigInteger(1, bytes).mod(choices)));
  }
}
