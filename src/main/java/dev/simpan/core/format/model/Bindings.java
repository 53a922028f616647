package dev.simpan.core.format.model;

import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latest value of each field and total. It works out formulas, and meters all work. */
public final class Bindings {
  /** Stands for any count that no input can reach. */
  public static final long ENDLESS = 1L << 60;

  private static final BigDecimal ENDLESS_NUMBER = BigDecimal.valueOf(ENDLESS);
  private static final int LONG_DIGITS = 18;

  private final Object[] values;
  private final @Nullable BigDecimal[] totals;
  private long allowance;

  public Bindings(FormatModel model, long allowance) {
    this.values = new Object[model.fields().size()];
    this.totals = new BigDecimal[model.totalCount()];
    this.allowance = allowance;
    Arrays.fill(values, BigDecimal.ZERO);
  }

  /** Compares two numbers or two strings. */
  public static int compare(Object a, Object b) {
    return a instanceof BigDecimal number
        ? number.compareTo((BigDecimal) b)
        : ((String) a).compareTo((String) b);
  }

  /** A value as an input spells it. */
  public static String spell(Object value) {
    return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
  }

  public void allow(long work) {
    allowance += work;
  }

  public void spend(long work) {
    allowance -= work;
    if (allowance < 0) {
      throw new FormulaFailure(Message.of("format.too-much-work"));
    }
  }

  public boolean isExhausted() {
    return allowance < 0;
  }

  public Object get(InputField field) {
    return values[field.id()];
  }

  public void set(InputField field, Object value) {
    values[field.id()] = value;
  }

  public void enter(FormatBlock block) {
    spend(1L + block.steps().size() + block.totals().size() + block.rules().size());
    for (RunningTotal total : block.totals()) {
      totals[total.slot()] = null;
    }
  }

  /** Takes the field's present value into its totals. */
  public void gather(InputField field) {
    for (RunningTotal total : field.totals()) {
      BigDecimal term = termOf(total);
      BigDecimal before = totals[total.slot()];
      totals[total.slot()] =
          before == null
              ? term
              : switch (total.kind()) {
                case SUM, COUNT -> before.add(term);
                case MIN -> before.min(term);
                case MAX -> before.max(term);
              };
    }
  }

  public BigDecimal termOf(RunningTotal total) {
    if (total.kind() != TotalKind.COUNT) {
      return number(total.term());
    }
    Object value = value(total.term());
    if (total.field().domain() instanceof LetterDomain) {
      String text = (String) value;
      String counted = (String) total.counted();
      spend(text.length() * (1L + counted.length() / 16));
      return BigDecimal.valueOf(text.chars().filter(c -> counted.indexOf(c) >= 0).count());
    }
    return total.counts(value) ? BigDecimal.ONE : BigDecimal.ZERO;
  }

  public void setTotal(RunningTotal total, BigDecimal value) {
    totals[total.slot()] = value;
  }

  /** Gives what puts the totals back as they are now. */
  public Runnable markTotals() {
    if (totals.length == 0) {
      return () -> {};
    }
    spend(totals.length / 8);
    @Nullable BigDecimal[] saved = totals.clone();
    return () -> System.arraycopy(saved, 0, totals, 0, saved.length);
  }

  public boolean holds(Formula formula) {
    return (Boolean) value(formula);
  }

  public BigDecimal number(Formula formula) {
    return (BigDecimal) value(formula);
  }

  /** The formula rounded down, and held within {@link #ENDLESS} either way. */
  public long whole(Formula formula) {
    BigDecimal number = number(formula);
    if (number.scale() == 0 && number.precision() <= LONG_DIGITS) {
      return number.longValue();
    }
    return number
        .min(ENDLESS_NUMBER)
        .max(ENDLESS_NUMBER.negate())
        .setScale(0, RoundingMode.FLOOR)
        .longValue();
  }

  /** Gives a loop's index its value for that row, counted from 0. */
  public void setIndex(InputField index, long row) {
    Formula first = ((NumberDomain) index.domain()).range().low();
    set(index, number(first).add(BigDecimal.valueOf(row)));
  }

  public Object value(Formula formula) {
    spend(1);
    if (formula instanceof Constant constant) {
      return constant.value();
    }
    if (formula instanceof FieldValue field) {
      return values[field.field().id()];
    }
    if (formula instanceof RunningTotal total) {
      BigDecimal gathered = totals[total.slot()];
      return gathered == null ? BigDecimal.ZERO : gathered;
    }
    Applied applied = (Applied) formula;
    if (applied.operator().isComparison()) {
      return applied.operator().accepts(sign(applied));
    }
    return switch (applied.operator()) {
      case AND -> holds(applied.left()) && holds(applied.right());
      case OR -> holds(applied.left()) || holds(applied.right());
      case NOT -> !holds(applied.left());
      case ABS -> number(applied.left()).abs();
      case LENGTH -> BigDecimal.valueOf(((String) value(applied.left())).length());
      case PRIME -> isPrime(number(applied.left()));
      default -> calculate(applied.operator(), number(applied.left()), number(applied.right()));
    };
  }

  /** How the two sides of a comparison compare. */
  public int sign(Applied comparison) {
    Object left = value(comparison.left());
    if (left instanceof String text) {
      spend(text.length() / 64);
    }
    return Integer.signum(compare(left, value(comparison.right())));
  }

  private BigDecimal calculate(FormulaOperator operator, BigDecimal a, BigDecimal b) {
    long words = (long) (digits(a) + digits(b)) / LONG_DIGITS;
    spend(words * (2 + words / 8));
    BigDecimal result =
        switch (operator) {
          case PLUS -> a.add(b);
          case MINUS -> a.subtract(b);
          case TIMES -> a.multiply(b);
          case DIVIDE ->
              a.scale() <= 0 && b.scale() <= 0
                  ? floorDivide(a, b)
                  : a.divide(divisor(b), MathContext.DECIMAL128);
          case REMAINDER -> a.subtract(floorDivide(a, b).multiply(b));
          case POWER -> power(a, b);
          case MIN -> a.min(b);
          case MAX -> a.max(b);
          default -> throw new IllegalStateException(operator + " is not arithmetic");
        };
    if (digits(result) > FormatModel.MAX_DIGITS) {
      throw tooLarge();
    }
    return result;
  }

  private BigDecimal power(BigDecimal base, BigDecimal exponent) {
    if (exponent.signum() < 0 || exponent.stripTrailingZeros().scale() > 0) {
      throw new FormulaFailure(Message.of("format.bad-exponent"));
    }
    // An estimate from above, so that a huge power is refused before it is worked out.
    double digits = exponent.doubleValue() * digits(base);
    if (digits > 4 * FormatModel.MAX_DIGITS) {
      throw tooLarge();
    }
    spend((long) digits / 4);
    return base.pow(exponent.intValue());
  }

  private boolean isPrime(BigDecimal number) {
    if (number.signum() <= 0 || number.stripTrailingZeros().scale() > 0) {
      return false;
    }
    long digits = digits(number);
    if (digits > 9) {
      spend(100 + digits * digits * digits / 64);
      return number.toBigInteger().isProbablePrime(64);
    }
    int value = number.intValue();
    int divisor = 2;
    while (divisor * divisor <= value && value % divisor != 0) {
      divisor += divisor == 2 ? 1 : 2;
    }
    spend(divisor / 256);
    return value > 1 && divisor * divisor > value;
  }

  private static BigDecimal floorDivide(BigDecimal a, BigDecimal b) {
    return a.divide(divisor(b), 0, RoundingMode.FLOOR);
  }

  private static BigDecimal divisor(BigDecimal number) {
    if (number.signum() == 0) {
      throw new FormulaFailure(Message.of("format.division-by-zero"));
    }
    return number;
  }

  private static int digits(BigDecimal number) {
    int scale = number.scale();
    return scale < 0 ? number.precision() - scale : Math.max(number.precision(), scale);
  }

  private static FormulaFailure tooLarge() {
    return new FormulaFailure(Message.of("format.number-too-long", FormatModel.MAX_DIGITS));
  }
}
