package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** What becomes of the positions 1 to n, or 0 to n-1, when some of them go. */
final class Renumbering {
  private static final int NO_POSITION = -1;

  private final InputField count;
  private final int size;
  private final TapeEdit.KeepPositions keep;
  private final int[] keptBefore;
  private final Map<InputField, Integer> bases = new HashMap<>();

  Renumbering(InputField count, int size, TapeEdit.KeepPositions keep) {
    this.count = count;
    this.size = size;
    this.keep = keep;
    this.keptBefore = new int[keep.renames() ? size + 1 : 0];
    for (int i = 1; i < keptBefore.length; i++) {
      keptBefore[i] = keptBefore[i - 1] + (keep.kept().get(i - 1) ? 1 : 0);
    }
  }

  /** Whether the field's upper bound is the count, give or take a constant or a field between. */
  static boolean isPositionIn(InputField field, InputField count) {
    InputField bounded = field;
    while (true) {
      FormulaRange range = bounded.integers();
      Formula high = range == null ? null : range.high();
      if (high instanceof Applied applied
          && applied.operator() == FormulaOperator.MINUS
          && applied.right() instanceof Constant) {
        high = applied.left();
      }
      if (!(high instanceof FieldValue bound)) {
        return false;
      }
      if (bound.field().equals(count)) {
        return true;
      }
      bounded = bound.field();
    }
  }

  /** The number of the first position, for a field that holds positions. */
  static int baseOf(InputField field) {
    FormulaRange range = Objects.requireNonNull(field.integers());
    if (range.high() instanceof FieldValue) {
      return 1;
    }
    return range.low() instanceof Constant low && ((BigDecimal) low.value()).signum() > 0 ? 1 : 0;
  }

  InputField count() {
    return count;
  }

  /** The kept ones among that many rows. With n-1 rows, as of parents, row 1 is position 2. */
  BitSet keptOf(int rows) {
    var kept = new BitSet();
    for (int row = 0; row < rows; row++) {
      int position = row + size - rows;
      kept.set(row, position < 0 || keep.kept().get(position));
    }
    return kept;
  }

  boolean isGone(InputField field, Object value) {
    int position = positionOf(field, value);
    return position != NO_POSITION && !keep.kept().get(position);
  }

  /** A position that is gone becomes the kept one before it. */
  Object rename(InputField field, Object value) {
    int position = positionOf(field, value);
    return position == NO_POSITION
        ? value
        : BigDecimal.valueOf(Math.max(0, keptBefore[position + 1] - 1L) + base(field));
  }

  private int positionOf(InputField field, Object value) {
    if (!keep.renames() || base(field) == NO_POSITION) {
      return NO_POSITION;
    }
    double position = ((BigDecimal) value).doubleValue() - base(field);
    return position >= 0 && position < size ? (int) position : NO_POSITION;
  }

  private int base(InputField field) {
    return bases.computeIfAbsent(
        field,
        other -> isPositionIn(other, count) && !countsRows(other) ? baseOf(other) : NO_POSITION);
  }

  /** As {@code k} in {@code k:1..n a[k]:1..n}, which is no position though n bounds it. */
  private static boolean countsRows(InputField field) {
    return field.home().steps().stream()
        .anyMatch(
            step -> step instanceof Repeated loop && loop.count().high().fields().contains(field));
  }
}
