package dev.simpan.core.format;

import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatStep.Asserted;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.Formula.ValueType;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import dev.simpan.core.format.model.InputField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what follows {@code assert}, and puts each part where it can first be checked. */
final class AssertionParser {
  private static final String RULES =
      "distinct|permutation|sorted|increasing|reversed|decreasing|simple|connected|tree|dag";
  private static final Pattern RULE = Pattern.compile("(" + RULES + ")(?=\\()");

  private final FormatLine line;
  private final FormatNames names;
  private final FormatBlock block;

  AssertionParser(FormatLine line, FormatNames names, FormatBlock block) {
    this.line = line;
    this.names = names;
    this.block = block;
  }

  static boolean isRule(String name) {
    return name.matches(RULES);
  }

  void parse() throws FormatException {
    int start = line.position();
    var formulas = new FormatFormulaParser(line, names, block);
    var conditions = new ArrayList<Asserted>();
    String lastRule = null;
    do {
      int at = line.position();
      String rule = line.take(RULE);
      if (rule == null) {
        conditions.add(new Asserted(formulas.conjunct(), line.since(at)));
      } else {
        rule(rule, at);
        lastRule = rule;
      }
    } while (line.takeWord("and"));
    if (!line.takeWord("or")) {
      for (Asserted condition : conditions) {
        place(condition.condition(), condition.written(), start);
      }
      return;
    }
    if (lastRule != null) {
      throw line.errorAt(start, "format.rule-misplaced", lastRule);
    }
    int at = line.position();
    Formula right = formulas.disjunction();
    if (right.type() != ValueType.TRUTH) {
      throw line.errorAt(at, "format.needs-condition");
    }
    Formula left =
        conditions.stream()
            .map(Asserted::condition)
            .reduce((a, b) -> Formula.of(FormulaOperator.AND, a, b))
            .orElseThrow();
    place(Formula.of(FormulaOperator.OR, left, right), line.since(start), start);
  }

  private void place(Formula condition, String written, int at) throws FormatException {
    if (condition instanceof Applied both && both.operator() == FormulaOperator.AND) {
      place(both.left(), written, at);
      place(both.right(), written, at);
      return;
    }
    List<InputField> fields = condition.fields();
    InputField last = fields.isEmpty() ? null : FormatNames.lastRead(fields);
    if (last != null && block.encloses(last.home()) && totalsEndBefore(condition, last)) {
      FormatNames.requireSingle(line, at, fields, last.home());
      last.conditions().add(new Asserted(condition, written));
    } else {
      FormatNames.requireSingle(line, at, fields, block);
      block.steps().add(new Asserted(condition, written));
    }
  }

  private static boolean totalsEndBefore(Formula condition, InputField field) {
    return condition.totals().stream()
        .allMatch(
            total ->
                total.field().id() < field.id()
                    && total.field().home().sharedWith(field.home()).equals(total.scope()));
  }

  private void rule(String name, int start) throws FormatException {
    line.expect("(");
    var fields = new ArrayList<InputField>();
    do {
      fields.add(names.find(line, line.position(), line.name()));
    } while (line.take(","));
    line.expect(")");
    FormatBlock home = FormatNames.lastRead(fields).home();
    FormatNames.requireSingle(line, start, fields, home);
    if (home.equals(block) || !block.encloses(home)) {
      throw line.errorAt(start, "format.rule-needs-loop", line.since(start));
    }
    RuleKind kind = RuleKind.valueOf(name.toUpperCase(Locale.ROOT));
    if (kind == RuleKind.TREE && fields.size() == 1) {
      FormulaRange repeats = home.repeats();
      boolean marked = repeats != null && repeats.high() instanceof FieldValue;
      kind = marked ? RuleKind.MARKED_PARENTS : RuleKind.PARENTS;
    }
    int wanted = kind.isOnEdges() ? 2 : 1;
    if (kind != RuleKind.DISTINCT
        && (fields.size() != wanted || Set.copyOf(fields).size() != wanted)) {
      throw line.errorAt(start, "format.rule-fields", name, wanted);
    }
    boolean hasVertices = kind != RuleKind.DISTINCT && kind.order() == null;
    FormulaRange vertices = hasVertices ? vertices(fields, name, start) : null;
    names.rule(kind, List.copyOf(fields), block, vertices, line.since(start));
  }

  /** The widest of the bounds that do not change from row to row, as in {@code v:u+1..n}. */
  private FormulaRange vertices(List<InputField> fields, String name, int at)
      throws FormatException {
    Formula low = null;
    Formula high = null;
    for (InputField field : fields) {
      FormulaRange range = field.integers();
      if (range == null) {
        throw line.errorAt(at, "format.rule-range", name);
      }
      low = widen(FormulaOperator.MIN, low, range.low());
      high = widen(FormulaOperator.MAX, high, range.high());
    }
    if (low == null || high == null) {
      throw line.errorAt(at, "format.rule-range", name);
    }
    return new FormulaRange(low, high);
  }

  private @Nullable Formula widen(FormulaOperator wider, @Nullable Formula known, Formula bound) {
    if (!bound.isFixedIn(block) || bound.equals(known)) {
      return known;
    }
    return known == null ? bound : Formula.of(wider, known, bound);
  }
}
