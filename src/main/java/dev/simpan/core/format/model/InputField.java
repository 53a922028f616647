package dev.simpan.core.format.model;

import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatStep.Asserted;
import dev.simpan.core.format.model.Formula.RunningTotal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named value. The parser adds to its lists as it meets the assertions that are settled once this
 * field is read, and nothing changes them later.
 */
public final class InputField {
  private final int id;
  private final String name;
  private final FieldDomain domain;
  private final FormatBlock home;
  private final List<Asserted> conditions = new ArrayList<>();
  private final List<RunningTotal> totals = new ArrayList<>();
  private final List<GroupRule> rules = new ArrayList<>();

  public InputField(int id, String name, FieldDomain domain, FormatBlock home) {
    this.id = id;
    this.name = name;
    this.domain = domain;
    this.home = home;
  }

  /** Rises in the order of reading. */
  public int id() {
    return id;
  }

  public String name() {
    return name;
  }

  public FieldDomain domain() {
    return domain;
  }

  public FormatBlock home() {
    return home;
  }

  public List<Asserted> conditions() {
    return conditions;
  }

  public List<RunningTotal> totals() {
    return totals;
  }

  public List<GroupRule> rules() {
    return rules;
  }

  /** The range of a field that holds integers, else null. */
  public @Nullable FormulaRange integers() {
    return domain instanceof NumberDomain numbers && numbers.mostDigits() == 0
        ? numbers.range()
        : null;
  }
}
