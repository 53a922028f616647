package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.format.model.FormulaOperator;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A limit on a sum or a count that is known before its values are read. */
record TotalQuota(RunningTotal total, FormulaOperator comparison, Formula limit) {
  static Optional<TotalQuota> in(Formula condition) {
    if (!(condition instanceof Applied applied) || !applied.operator().isComparison()) {
      return Optional.empty();
    }
    return of(applied.left(), applied.operator(), applied.right())
        .or(() -> of(applied.right(), applied.operator().mirrored(), applied.left()));
  }

  private static Optional<TotalQuota> of(Formula side, FormulaOperator comparison, Formula limit) {
    return side instanceof RunningTotal total
            && (total.kind() == TotalKind.SUM || total.kind() == TotalKind.COUNT)
            && comparison != FormulaOperator.UNEQUAL
            && limit.totals().isEmpty()
            && limit.fields().stream().allMatch(field -> field.id() < total.field().id())
        ? Optional.of(new TotalQuota(total, comparison, limit))
        : Optional.empty();
  }

  /** How much more must be gathered, or null if any less will do. */
  @Nullable BigDecimal needed(Bindings bindings) {
    return comparison.accepts(-1) ? null : left(bindings).add(margin());
  }

  /** How much more may be gathered, or null if there is no such limit. */
  @Nullable BigDecimal room(Bindings bindings) {
    return comparison.accepts(1) ? null : left(bindings).subtract(margin());
  }

  private BigDecimal left(Bindings bindings) {
    return bindings.number(limit).subtract(bindings.number(total));
  }

  private BigDecimal margin() {
    if (comparison.accepts(0)) {
      return BigDecimal.ZERO;
    }
    return total.kind() == TotalKind.SUM && total.field().domain() instanceof NumberDomain numbers
        ? BigDecimal.ONE.movePointLeft(numbers.mostDigits())
        : BigDecimal.ONE;
  }
}
