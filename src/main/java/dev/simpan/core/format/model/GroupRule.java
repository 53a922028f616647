package dev.simpan.core.format.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that holds of all the values of some fields in one run of a block.
 *
 * @param vertices the numbers that a graph or a permutation is made of
 */
public record GroupRule(
    int slot,
    RuleKind kind,
    List<InputField> fields,
    FormatBlock scope,
    @Nullable FormulaRange vertices,
    String written) {

  public enum RuleKind {
    DISTINCT,
    PERMUTATION,
    SORTED,
    INCREASING,
    REVERSED,
    DECREASING,
    SIMPLE,
    CONNECTED,
    TREE,
    DAG,
    /** The parents of all vertices but the first, which is the root. */
    PARENTS,
    /** The parents of all vertices, with the lowest number as the root's. */
    MARKED_PARENTS;

    /** How each value compares with the one before, if the rule is about order. */
    public @Nullable FormulaOperator order() {
      return switch (this) {
        case SORTED -> FormulaOperator.AT_LEAST;
        case INCREASING -> FormulaOperator.MORE;
        case REVERSED -> FormulaOperator.AT_MOST;
        case DECREASING -> FormulaOperator.LESS;
        default -> null;
      };
    }

    public boolean isOnEdges() {
      return this == SIMPLE || this == CONNECTED || this == TREE || this == DAG;
    }

    public boolean isOnParents() {
      return this == PARENTS || this == MARKED_PARENTS;
    }
  }

  public InputField first() {
    return fields.get(0);
  }
}
