package dev.simpan.core.format.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** An expression over fields. Its value is a BigDecimal, a String or a Boolean. */
public sealed interface Formula {
  enum ValueType {
    NUMBER,
    TEXT,
    TRUTH
  }

  enum TotalKind {
    SUM,
    COUNT,
    MIN,
    MAX
  }

  record Constant(Object value) implements Formula {
    public static final Formula ZERO = new Constant(BigDecimal.ZERO);
    public static final Formula ONE = new Constant(BigDecimal.ONE);
  }

  record FieldValue(InputField field) implements Formula {}

  record Applied(FormulaOperator operator, List<Formula> operands) implements Formula {
    public Formula left() {
      return operands.get(0);
    }

    public Formula right() {
      return operands.get(1);
    }
  }

  /**
   * Gathers {@code term} each time that {@code field} is read, anew for each run of {@code scope}.
   *
   * @param counted the letters, the word or the number that a count looks for
   */
  record RunningTotal(
      int slot, TotalKind kind, Formula term, Object counted, InputField field, FormatBlock scope)
      implements Formula {
    /** Whether a count takes in this letter, word or number. */
    public boolean counts(Object item) {
      if (item instanceof Character letter) {
        return ((String) counted).indexOf(letter) >= 0;
      }
      return Bindings.compare(item, counted) == 0;
    }
  }

  static Formula of(FormulaOperator operator, Formula... operands) {
    return new Applied(operator, List.of(operands));
  }

  default ValueType type() {
    if (this instanceof Constant constant) {
      return constant.value() instanceof String ? ValueType.TEXT : ValueType.NUMBER;
    }
    if (this instanceof FieldValue value) {
      return value.field().domain().isNumber() ? ValueType.NUMBER : ValueType.TEXT;
    }
    return this instanceof Applied applied && applied.operator().givesTruth()
        ? ValueType.TRUTH
        : ValueType.NUMBER;
  }

  /** The fields that it names outside totals. */
  default List<InputField> fields() {
    return leaves()
        .filter(FieldValue.class::isInstance)
        .map(leaf -> ((FieldValue) leaf).field())
        .toList();
  }

  default List<RunningTotal> totals() {
    return leaves().filter(RunningTotal.class::isInstance).map(RunningTotal.class::cast).toList();
  }

  /** Whether its value stays the same while the loops inside that block run. */
  default boolean isFixedIn(FormatBlock block) {
    return fields().stream().allMatch(field -> field.home().encloses(block));
  }

  private Stream<Formula> leaves() {
    return this instanceof Applied applied
        ? applied.operands().stream().flatMap(Formula::leaves)
        : Stream.of(this);
  }
}
