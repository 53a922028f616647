package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.ChoiceDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.format.model.FormatStep;
import dev.simpan.core.format.model.FormatStep.OneOfKinds;
import dev.simpan.core.format.model.FormatStep.OnlyIf;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * How large each count should be. Each is a power of one scale, and the scale is the largest at
 * which a dry run, with one row of each loop, foresees no more items than were asked for.
 */
final class SizePlan {
  private static final int HALVINGS = 26;
  private static final int WORK = 400_000;
  private static final double LARGEST_SIZE = 1e6;

  private final FormatTraits traits;
  private final int size;
  private final boolean large;
  private final @Nullable FormatBound pinned;
  private final SplittableRandom random;
  private final Bindings bindings;
  private final IdentityHashMap<Object, Double> exponents = new IdentityHashMap<>();
  private final Map<InputField, Boolean> sizedCeilings = new HashMap<>();
  private final Map<FormatBlock, Double> runs = new HashMap<>();

  /** Up to 1 the scale grows. From there to 2, the counts that were held back catch up. */
  private double stage;

  private double items;
  private double largestCount;

  private SizePlan(
      FormatTraits traits,
      int size,
      boolean large,
      @Nullable FormatBound pinned,
      SplittableRandom random) {
    this.pinned = pinned;
    this.traits = traits;
    this.size = size;
    this.large = large;
    this.random = random;
    this.bindings = new Bindings(traits.model(), WORK);
  }

  static SizePlan of(
      FormatTraits traits,
      int size,
      boolean large,
      @Nullable FormatBound pinned,
      SplittableRandom random) {
    var plan = new SizePlan(traits, size, large, pinned, random);
    double least = plan.itemsAt(0);
    // What the format always needs, such as a 9 by 9 board, must not hold every count at 1.
    double allowed = least < size || Double.isInfinite(least) ? size : least + size - 1;
    double low = 0;
    double high = large ? 2 : 1;
    if (plan.itemsAt(high) <= allowed) {
      low = high;
    }
    for (int i = 0; i < HALVINGS && low < high; i++) {
      double middle = (low + high) / 2;
      if (plan.itemsAt(middle) <= allowed) {
        low = middle;
      } else {
        high = middle;
      }
    }
    double items = plan.itemsAt(low);
    // A dry run can fail on its made-up values where a real one does not.
    plan.items = Double.isInfinite(items) ? size : items;
    return plan;
  }

  boolean isLarge() {
    return large;
  }

  /** The bound at which this field or range is to be held, if any. */
  @Nullable FormatBound pinOf(Object subject) {
    return pinned != null && pinned.isOf(subject) ? pinned : null;
  }

  double items() {
    return items;
  }

  /** The least size that gives this plan. */
  double reach() {
    return Math.max(items, largestCount);
  }

  /** How far, from 0 to 1, numbers have grown in a format without counts. */
  double growth() {
    return Math.log(size) / Math.log(LARGEST_SIZE);
  }

  /** Whether the plan chooses this field, and not a style. */
  boolean sizes(InputField field, BigDecimal high) {
    if (traits.isCount(field)) {
      return true;
    }
    if (!traits.isCeiling(field)) {
      return false;
    }
    return large
        ? traits.hasCounts() && high.doubleValue() <= 2 * LARGEST_SIZE
        : sizedCeilings.computeIfAbsent(field, unused -> random.nextInt(4) > 0);
  }

  /** What a field, or the range of a loop or a length, should be if its bounds allow. */
  long target(Object count) {
    FormatBound pin = pinOf(count);
    if (pin != null) {
      return pin.upper() ? Bindings.ENDLESS : -Bindings.ENDLESS;
    }
    double held = exponents.computeIfAbsent(count, this::chooseExponent);
    double exponent = Math.min(stage, 1) * (held + Math.max(0, stage - 1) * (1 - held));
    return Math.round(Math.pow(size, exponent));
  }

  private double chooseExponent(Object count) {
    int roll = random.nextInt(10);
    if (traits.countsCases(count)) {
      return roll < 5 ? 0 : roll < 8 || large ? 0.5 : 1;
    }
    return large || roll > 1 ? 1 : roll * 0.5;
  }

  private double itemsAt(double at) {
    stage = at;
    largestCount = 0;
    try {
      return itemsOf(traits.model().root(), 1);
    } catch (FormulaFailure e) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private double itemsOf(FormatBlock block, double times) {
    bindings.enter(block);
    runs.put(block, times);
    double sum = 0;
    for (FormatStep step : block.steps()) {
      if (step instanceof ReadField read) {
        sum += bind(read.field()) + gather(read.field(), times);
      } else if (step instanceof Repeated loop) {
        long rows = countOf(loop.count());
        InputField index = loop.index();
        if (index != null) {
          bindings.setIndex(index, rows / 2);
        }
        sum += rows == 0 ? 0 : rows * Math.max(1, itemsOf(loop.body(), times * rows));
      } else if (step instanceof OnlyIf onlyIf) {
        sum += itemsOf(onlyIf.body(), times);
      } else if (step instanceof OneOfKinds oneOf) {
        for (FormatBlock kind : oneOf.kinds()) {
          sum += itemsOf(kind, times / oneOf.kinds().size()) / oneOf.kinds().size();
        }
      }
    }
    return sum;
  }

  private long countOf(FormulaRange range) {
    long low = Math.max(0, bindings.whole(range.low()));
    return range.isExact()
        ? low
        : Math.max(low, Math.min(target(range), bindings.whole(range.high())));
  }

  /** Gives the field a likely value, and says how many letters that has. */
  private double bind(InputField field) {
    if (field.domain() instanceof LetterDomain letters) {
      double length = letters.runs().stream().mapToDouble(run -> countOf(run.length())).sum();
      bindings.spend((long) Math.min(length, LARGEST_SIZE) / 1000);
      bindings.set(field, "a".repeat((int) Math.min(length, LARGEST_SIZE)));
      return length;
    }
    if (field.domain() instanceof ChoiceDomain choice) {
      bindings.set(field, choice.choices().get(0));
      return 0;
    }
    FormulaRange range = ((NumberDomain) field.domain()).range();
    BigDecimal low = bindings.number(range.low());
    BigDecimal high = bindings.number(range.high());
    BigDecimal value = high;
    if (sizes(field, high)) {
      value = BigDecimal.valueOf(target(field)).min(high).max(low);
      var solver = new ConditionSolver(bindings, field, traits.conditions(field), () -> true);
      value = Objects.requireNonNullElse(solver.nearest(value, low, high, 0), value);
      largestCount = Math.max(largestCount, value.doubleValue());
    }
    bindings.set(field, value);
    return 0;
  }

  /** Infinite if the counts overrun a bound on their sum. */
  private double gather(InputField field, double times) {
    for (RunningTotal total : field.totals()) {
      double rows =
          total.kind() == TotalKind.SUM ? times / runs.getOrDefault(total.scope(), 1.0) : 1;
      long repeats = (long) Math.ceil(rows);
      bindings.setTotal(total, bindings.termOf(total).multiply(BigDecimal.valueOf(repeats)));
    }
    for (TotalQuota quota : traits.quotas(field)) {
      BigDecimal room = quota.room(bindings);
      if (stage > 0
          && room != null
          && room.signum() < 0
          && quota.total().kind() == TotalKind.SUM
          && quota.total().term().fields().stream()
              .allMatch(term -> traits.isCount(term) || term.domain() instanceof LetterDomain)) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return 0;
  }
}
