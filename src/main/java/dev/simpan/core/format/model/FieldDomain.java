package dev.simpan.core.format.model;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;

/** The values that a field may have. */
public sealed interface FieldDomain {
  /** Integers have no digits after the point. */
  record NumberDomain(FormulaRange range, int leastDigits, int mostDigits) implements FieldDomain {}

  record LetterDomain(List<LetterRun> runs) implements FieldDomain {
    public boolean takesRestOfLine() {
      for (LetterRun run : runs) {
        if (run.allows(' ')) {
          return true;
        }
      }
      return false;
    }
  }

  /** The choices are all Strings or all BigDecimals. */
  record ChoiceDomain(List<Object> choices) implements FieldDomain {}

  /**
   * One part of a string.
   *
   * @param letters each letter once
   * @param written the alphabet as the format spells it
   */
  record LetterRun(String letters, BitSet members, String written, FormulaRange length) {
    public boolean allows(char letter) {
      return members.get(letter);
    }
  }

  default boolean isNumber() {
    return this instanceof NumberDomain
        || (this instanceof ChoiceDomain choice && choice.choices().get(0) instanceof BigDecimal);
  }
}
