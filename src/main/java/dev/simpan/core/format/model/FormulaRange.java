package dev.simpan.core.format.model;

import dev.simpan.core.format.model.Formula.Constant;

/** Two bounds, both included. */
public record FormulaRange(Formula low, Formula high) {
  public static FormulaRange exactly(Formula value) {
    return new FormulaRange(value, value);
  }

  public boolean isExact() {
    return low.equals(high);
  }

  public boolean isFixedIn(FormatBlock block) {
    return low.isFixedIn(block) && high.isFixedIn(block);
  }

  /** How many integers lie in it. */
  public Formula size() {
    return low.equals(Constant.ONE)
        ? high
        : Formula.of(
            FormulaOperator.PLUS, Formula.of(FormulaOperator.MINUS, high, low), Constant.ONE);
  }
}
