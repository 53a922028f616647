package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormatStep;
import dev.simpan.core.format.model.FormatStep.Asserted;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.InputField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the generator needs to know of a format, worked out once. */
final class FormatTraits {
  private final FormatModel model;
  private final Set<InputField> counts;
  private final Set<InputField> ceilings = new HashSet<>();
  private final Set<Object> caseCounts = new HashSet<>();
  private final List<List<Formula>> conditions = new ArrayList<>();
  private final List<List<TotalQuota>> quotas = new ArrayList<>();
  private final List<List<GroupRule>> rules = new ArrayList<>();
  private final boolean hasCounts;

  FormatTraits(FormatModel model) {
    this.model = model;
    this.counts = model.countFields();
    for (InputField field : model.fields()) {
      conditions.add(
          new ArrayList<>(field.conditions().stream().map(Asserted::condition).toList()));
      quotas.add(new ArrayList<>());
      rules.add(new ArrayList<>());
    }
    model.rules().forEach(this::noteRule);
    // Backwards, since a field depends only on earlier ones.
    for (int id = model.fields().size() - 1; id >= 0; id--) {
      noteBounds(model.fields().get(id));
    }
    model.allSteps().forEach(this::noteStep);
    this.hasCounts = !counts.isEmpty() || !model.counts().stream().allMatch(FormulaRange::isExact);
  }

  FormatModel model() {
    return model;
  }

  /** Whether inputs differ in their number of items. */
  boolean hasCounts() {
    return hasCounts;
  }

  /** Whether a larger value makes a longer input. */
  boolean isCount(InputField field) {
    return counts.contains(field);
  }

  /** Whether it is the upper bound of a count or of values that repeat. */
  boolean isCeiling(InputField field) {
    return ceilings.contains(field);
  }

  /** Whether this field or range counts blocks that have counts of their own. */
  boolean countsCases(Object count) {
    return caseCounts.contains(count);
  }

  /** Those that were asserted, and those that the rules imply. */
  List<Formula> conditions(InputField field) {
    return conditions.get(field.id());
  }

  List<TotalQuota> quotas(InputField field) {
    return quotas.get(field.id());
  }

  /** All the rules that name the field. */
  List<GroupRule> rules(InputField field) {
    return rules.get(field.id());
  }

  private void noteBounds(InputField field) {
    if (!(field.domain() instanceof NumberDomain numbers)) {
      return;
    }
    boolean isCount = counts.contains(field);
    if (isCount) {
      counts.addAll(integers(numbers.range().low()));
    }
    for (InputField ceiling : integers(numbers.range().high())) {
      if (isCount || ceilings.contains(field) || !ceiling.home().equals(field.home())) {
        ceilings.add(ceiling);
      }
    }
  }

  private static List<InputField> integers(Formula formula) {
    return formula.fields().stream().filter(field -> field.integers() != null).toList();
  }

  private void noteStep(FormatStep step) {
    if (step instanceof Asserted asserted) {
      TotalQuota.in(asserted.condition())
          .ifPresent(quota -> quotas(quota.total().field()).add(quota));
    } else if (step instanceof Repeated loop
        && loop.body().steps().stream()
            .anyMatch(inner -> inner instanceof ReadField read && counts.contains(read.field()))) {
      caseCounts.add(loop.count());
      caseCounts.addAll(loop.count().high().fields());
    }
  }

  /** A rule limits how many rows there can be, which must be known when their count is chosen. */
  private void noteRule(GroupRule rule) {
    rule.fields().forEach(field -> rules(field).add(rule));
    FormulaRange vertices = rule.vertices();
    if (vertices != null) {
      counts.addAll(integers(vertices.high()));
    }
    FormatBlock body = rule.first().home();
    FormulaRange repeats = body.repeats();
    if (repeats == null || !repeats.isExact() || !rule.scope().equals(body.parent())) {
      return;
    }
    Formula rows = repeats.high();
    Formula all = vertices == null ? combinations(rule) : vertices.size();
    if (all == null) {
      return;
    }
    Formula fewer = Formula.of(FormulaOperator.MINUS, all, Constant.ONE);
    switch (rule.kind()) {
      case DISTINCT, INCREASING, DECREASING -> imply(FormulaOperator.AT_MOST, rows, all, rule);
      case PERMUTATION -> imply(FormulaOperator.EQUAL, rows, all, rule);
      case CONNECTED -> imply(FormulaOperator.AT_LEAST, rows, fewer, rule);
      case TREE, PARENTS, MARKED_PARENTS -> imply(FormulaOperator.EQUAL, rows, fewer, rule);
      case SIMPLE ->
          imply(
              FormulaOperator.AT_MOST,
              Formula.of(FormulaOperator.PLUS, rows, rows),
              Formula.of(FormulaOperator.TIMES, all, fewer),
              rule);
      default -> {}
    }
  }

  private static @Nullable Formula combinations(GroupRule rule) {
    Formula product = Constant.ONE;
    for (InputField field : rule.fields()) {
      FormulaRange range = field.integers();
      if (range == null || !range.isFixedIn(rule.scope()) || rule.fields().size() > 8) {
        return null;
      }
      product = Formula.of(FormulaOperator.TIMES, product, range.size());
    }
    return product;
  }

  private void imply(FormulaOperator comparison, Formula left, Formula right, GroupRule rule) {
    Formula condition = Formula.of(comparison, left, right);
    condition.fields().stream()
        .max(Comparator.comparingInt(InputField::id))
        .filter(last -> last.home().equals(rule.scope()) && condition.totals().isEmpty())
        .ifPresent(last -> conditions(last).add(condition));
  }
}
