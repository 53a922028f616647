package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import dev.simpan.core.format.model.InputField;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds all the values that a rule covers at once, when the first of them is due. */
final class RuleBuilder {
  private static final int REDRAWS = 20;

  private final FormatTraits traits;
  private final Bindings bindings;
  private final LoopPosition position;
  private final SplittableRandom random;
  private final Map<InputField, BuiltValues> built = new HashMap<>();

  /**
   * @param value gives the value at a position
   * @param turned gives the edge's other end, for a format that wants it first
   */
  private record BuiltValues(
      FormatBlock scope, int count, IntFunction<Object> value, IntFunction<Object> turned) {}

  RuleBuilder(
      FormatTraits traits, Bindings bindings, LoopPosition position, SplittableRandom random) {
    this.traits = traits;
    this.bindings = bindings;
    this.position = position;
    this.random = random;
  }

  void enter(FormatBlock block) {
    for (GroupRule rule : block.rules()) {
      rule.fields().forEach(built::remove);
    }
  }

  /** Whether its values are vertices, of which no other will do. */
  boolean isVertex(InputField field) {
    return graphRule(field) != null;
  }

  /**
   * The field's value in this row, or null if no rule has built one.
   *
   * @param draw gives a value, in the field's style or else evenly, or null
   */
  @Nullable Object next(
      InputField field, boolean turned, Function<Boolean, @Nullable Object> draw) {
    if (traits.rules(field).isEmpty()) {
      return null;
    }
    if (!built.containsKey(field)) {
      build(field, draw);
    }
    BuiltValues values = built.get(field);
    long row = values == null ? 0 : position.done(values.scope());
    if (values == null || row >= values.count()) {
      return null;
    }
    return (turned ? values.turned() : values.value()).apply((int) row);
  }

  private @Nullable GroupRule graphRule(InputField field) {
    for (GroupRule rule : traits.rules(field)) {
      if (rule.kind().isOnParents()
          || (rule.kind().isOnEdges() && rule.first().home().equals(rule.fields().get(1).home()))) {
        return rule;
      }
    }
    return null;
  }

  private void build(InputField field, Function<Boolean, @Nullable Object> draw) {
    GroupRule graph = graphRule(field);
    if (graph != null) {
      buildGraph(graph);
      return;
    }
    List<GroupRule> rules =
        traits.rules(field).stream().filter(rule -> rule.fields().size() == 1).toList();
    FormatBlock scope = rules.isEmpty() ? field.home() : rules.get(0).scope();
    List<Object> values =
        rules.isEmpty() || !isFixed(field.domain(), scope) || traits.isCount(field)
            ? List.of()
            : sequence(field, rules, rows(scope), draw);
    built.put(field, new BuiltValues(scope, values.size(), values::get, values::get));
  }

  private static boolean isFixed(FieldDomain domain, FormatBlock scope) {
    if (domain instanceof LetterDomain letters) {
      return letters.runs().stream().allMatch(run -> run.length().isFixedIn(scope));
    }
    return !(domain instanceof NumberDomain numbers) || numbers.range().isFixedIn(scope);
  }

  private int rows(FormatBlock scope) {
    long rows = position.done(scope) + position.toCome(scope) + 1;
    bindings.spend(rows > FormatModel.MAX_ITEMS ? Bindings.ENDLESS : rows);
    return (int) rows;
  }

  private List<Object> sequence(
      InputField field, List<GroupRule> rules, int rows, Function<Boolean, @Nullable Object> draw) {
    Set<RuleKind> kinds = kinds(rules);
    boolean distinct = !Set.of(RuleKind.SORTED, RuleKind.REVERSED).containsAll(kinds);
    boolean redraws = distinct && !(field.domain() instanceof NumberDomain);
    var seen = new HashSet<Object>();
    var values = new ArrayList<Object>(rows);
    while (values.size() < rows) {
      Object value = draw.apply(false);
      for (int i = 0; redraws && i < REDRAWS && !seen.add(value); i++) {
        value = draw.apply(true);
      }
      if (value == null) {
        return List.of();
      }
      values.add(value);
    }
    values.sort(Bindings::compare);
    if (distinct && field.domain() instanceof NumberDomain numbers) {
      spread(values, numbers);
    }
    boolean ordered = kinds.stream().anyMatch(kind -> kind.order() != null);
    int roll = ordered ? 0 : random.nextInt(8);
    if (roll == 1 || kinds.contains(RuleKind.REVERSED) || kinds.contains(RuleKind.DECREASING)) {
      Collections.reverse(values);
    } else if (roll == 2) {
      Collections.swap(values, random.nextInt(rows), random.nextInt(rows));
    } else if (roll > 2) {
      Collections.shuffle(values, new Random(random.nextLong()));
    }
    return values;
  }

  /** Pushes equal numbers apart: upwards, and then back down from the upper bound. */
  private void spread(List<Object> sorted, NumberDomain domain) {
    BigDecimal step = BigDecimal.ONE.movePointLeft(domain.mostDigits());
    for (int i = 1; i < sorted.size(); i++) {
      sorted.set(i, ((BigDecimal) sorted.get(i)).max(((BigDecimal) sorted.get(i - 1)).add(step)));
    }
    BigDecimal top =
        bindings.number(domain.range().high()).setScale(domain.mostDigits(), RoundingMode.FLOOR);
    for (int i = sorted.size() - 1; i >= 0; i--) {
      BigDecimal value = ((BigDecimal) sorted.get(i)).min(top);
      sorted.set(i, value);
      top = value.subtract(step);
    }
  }

  private void buildGraph(GroupRule rule) {
    FormulaRange range = Objects.requireNonNull(rule.vertices());
    BigDecimal first = bindings.number(range.low()).setScale(0, RoundingMode.CEILING);
    int rows = rows(rule.scope());
    // Among a billion vertices, a few edges may as well keep to the first ones.
    int vertices = (int) Math.max(1, Math.min(bindings.whole(range.size()), 4L * rows + 100));
    IntFunction<Object> name = vertex -> first.add(BigDecimal.valueOf(vertex));
    if (rule.kind().isOnParents()) {
      int marker = rule.kind() == RuleKind.MARKED_PARENTS && vertices > 1 ? 1 : 0;
      int root = marker == 0 || random.nextBoolean() ? 0 : random.nextInt(vertices - 1);
      int[] parents = new GraphShapes(random, vertices - marker).parents(root);
      IntFunction<Object> parent = row -> name.apply(parents[row + 1 - marker] + marker);
      built.put(rule.first(), new BuiltValues(rule.scope(), vertices - 1, parent, parent));
      return;
    }
    InputField u = rule.first();
    InputField v = rule.fields().get(1);
    Set<InputField> pair = Set.of(u, v);
    List<GroupRule> rules =
        traits.rules(u).stream().filter(other -> Set.copyOf(other.fields()).equals(pair)).toList();
    boolean loops =
        pair.stream()
            .allMatch(end -> end.conditions().isEmpty() && isFixed(end.domain(), rule.scope()));
    int[] ends = new GraphShapes(random, vertices).edges(rows, kinds(rules), loops);
    IntFunction<Object> from = row -> name.apply(ends[2 * row]);
    IntFunction<Object> to = row -> name.apply(ends[2 * row + 1]);
    built.put(u, new BuiltValues(rule.scope(), ends.length / 2, from, to));
    built.put(v, new BuiltValues(rule.scope(), ends.length / 2, to, from));
  }

  private static Set<RuleKind> kinds(List<GroupRule> rules) {
    return rules.stream().map(GroupRule::kind).collect(Collectors.toSet());
  }
}
