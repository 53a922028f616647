package dev.simpan.core.format.model;

/** The operators and functions of a formula. */
public enum FormulaOperator {
  PLUS,
  MINUS,
  TIMES,
  DIVIDE,
  REMAINDER,
  POWER,
  MIN,
  MAX,
  ABS,
  LENGTH,
  PRIME,
  EQUAL,
  UNEQUAL,
  LESS,
  AT_MOST,
  MORE,
  AT_LEAST,
  AND,
  OR,
  NOT;

  public boolean isComparison() {
    return compareTo(EQUAL) >= 0 && compareTo(AT_LEAST) <= 0;
  }

  public boolean givesTruth() {
    return compareTo(PRIME) >= 0;
  }

  /** The comparison that says the same with its sides exchanged. */
  public FormulaOperator mirrored() {
    return switch (this) {
      case LESS -> MORE;
      case AT_MOST -> AT_LEAST;
      case MORE -> LESS;
      case AT_LEAST -> AT_MOST;
      default -> this;
    };
  }

  /** Whether this comparison holds of two values that compare with that sign. */
  public boolean accepts(int sign) {
    return switch (this) {
      case EQUAL -> sign == 0;
      case UNEQUAL -> sign != 0;
      case LESS -> sign < 0;
      case AT_MOST -> sign <= 0;
      case MORE -> sign > 0;
      case AT_LEAST -> sign >= 0;
      default -> throw new IllegalStateException(this + " compares nothing");
    };
  }
}
