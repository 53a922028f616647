package dev.simpan.core.format.model;

import dev.simpan.core.format.model.Formula.RunningTotal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps that run together: the whole format, a loop's body or a command. The parser fills it. */
public final class FormatBlock {
  private final @Nullable FormatBlock parent;
  private final List<FormatStep> steps = new ArrayList<>();
  private final List<RunningTotal> totals = new ArrayList<>();
  private final List<GroupRule> rules = new ArrayList<>();
  private @Nullable FormulaRange repeats;

  public FormatBlock(@Nullable FormatBlock parent) {
    this.parent = parent;
  }

  /** Makes it a loop's body. */
  public void repeat(FormulaRange count) {
    repeats = count;
  }

  public @Nullable FormatBlock parent() {
    return parent;
  }

  /** How often it runs, if it is a loop's body. */
  public @Nullable FormulaRange repeats() {
    return repeats;
  }

  public List<FormatStep> steps() {
    return steps;
  }

  /** The totals that start anew with each run. */
  public List<RunningTotal> totals() {
    return totals;
  }

  /** The rules that hold within each run. */
  public List<GroupRule> rules() {
    return rules;
  }

  /** Whether the other block is this one, or inside it. */
  public boolean encloses(FormatBlock other) {
    for (FormatBlock block = other; block != null; block = block.parent) {
      if (block.equals(this)) {
        return true;
      }
    }
    return false;
  }

  /** The innermost block that encloses both. */
  public FormatBlock sharedWith(FormatBlock other) {
    return parent == null || encloses(other) ? this : parent.sharedWith(other);
  }
}
