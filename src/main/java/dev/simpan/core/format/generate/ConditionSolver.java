package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.InputField;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a value of one field that meets its conditions, given all the earlier fields. */
final class ConditionSolver {
  private static final int ROUNDS = 4;
  private static final int FEW_NEIGHBOURS = 3;
  private static final int MANY_NEIGHBOURS = 120;

  private final Bindings bindings;
  private final InputField field;
  private final List<Formula> conditions;
  private final Supplier<Boolean> rulesAdmit;

  ConditionSolver(
      Bindings bindings, InputField field, List<Formula> conditions, Supplier<Boolean> rulesAdmit) {
    this.bindings = bindings;
    this.field = field;
    this.conditions = conditions;
    this.rulesAdmit = rulesAdmit;
  }

  boolean accepts(Object value) {
    return firstBroken(value) == null && rulesAdmit.get();
  }

  /** An accepted value near {@code start} with that many digits after the point, or null. */
  @Nullable BigDecimal nearest(BigDecimal start, BigDecimal low, BigDecimal high, int digits) {
    BigDecimal bottom = low.setScale(digits, RoundingMode.CEILING);
    BigDecimal top = high.setScale(digits, RoundingMode.FLOOR);
    if (bottom.compareTo(top) > 0) {
      return null;
    }
    BigDecimal value = start.setScale(digits, RoundingMode.FLOOR).min(top).max(bottom);
    for (int round = 0; round < ROUNDS; round++) {
      Formula broken = firstBroken(value);
      BigDecimal found =
          neighbour(value, bottom, top, isOrder(broken) ? FEW_NEIGHBOURS : MANY_NEIGHBOURS);
      if (found != null || broken == null) {
        return found;
      }
      BigDecimal turn = turningPoint(broken, value, bottom);
      turn = turn == null ? turningPoint(broken, value, top) : turn;
      if (turn == null) {
        return null;
      }
      value = turn;
    }
    return null;
  }

  private static boolean isOrder(@Nullable Formula condition) {
    return condition instanceof Applied applied
        && applied.operator().mirrored() != applied.operator();
  }

  private @Nullable BigDecimal neighbour(
      BigDecimal value, BigDecimal bottom, BigDecimal top, int reach) {
    for (int i = 0; i <= 2 * reach; i++) {
      long distance = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      BigDecimal near = value.add(BigDecimal.valueOf(distance, value.scale()));
      if (near.compareTo(bottom) >= 0 && near.compareTo(top) <= 0 && accepts(near)) {
        return near;
      }
    }
    return null;
  }

  /**
   * By halving, the first value towards {@code end} where the condition holds or its sides cross.
   */
  private @Nullable BigDecimal turningPoint(Formula condition, BigDecimal from, BigDecimal end) {
    int before = state(condition, from);
    if (state(condition, end) == before) {
      return null;
    }
    BigDecimal same = from;
    BigDecimal changed = end;
    while (same.subtract(changed).abs().compareTo(from.ulp()) > 0) {
      bindings.spend(same.precision() / 8);
      BigDecimal middle = same.add(changed).divide(BigDecimal.valueOf(2), RoundingMode.FLOOR);
      if (state(condition, middle) == before) {
        same = middle;
      } else {
        changed = middle;
      }
    }
    return changed;
  }

  private int state(Formula condition, BigDecimal value) {
    bindings.set(field, value);
    if (holds(condition)) {
      return 2;
    }
    return condition instanceof Applied applied && applied.operator() == FormulaOperator.EQUAL
        ? bindings.sign(applied)
        : 0;
  }

  private @Nullable Formula firstBroken(Object value) {
    bindings.spend(1);
    bindings.set(field, value);
    for (Formula condition : conditions) {
      if (!holds(condition)) {
        return condition;
      }
    }
    return null;
  }

  /** A value that makes the condition divide by zero is just a wrong value. */
  private boolean holds(Formula condition) {
    try {
      return bindings.holds(condition);
    } catch (FormulaFailure e) {
      if (bindings.isExhausted()) {
        throw e;
      }
      return false;
    }
  }
}
