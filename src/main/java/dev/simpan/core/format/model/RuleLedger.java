package dev.simpan.core.format.model;

import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a rule must remember of the values that it has covered so far. */
public final class RuleLedger {
  public static final int MAX_VALUES = 8_000_000;

  private final GroupRule rule;
  private final Bindings bindings;
  private final FingerprintSet seen = new FingerprintSet();
  private final EdgeList edges = new EdgeList();
  private @Nullable Object previous;
  private long count;

  public RuleLedger(GroupRule rule, Bindings bindings) {
    this.rule = rule;
    this.bindings = bindings;
  }

  public @Nullable Object previous() {
    return previous;
  }

  /** Whether the fields' present values may come next. */
  public boolean admits() {
    FormulaOperator order = rule.kind().order();
    if (order != null) {
      return previous == null
          || order.accepts(Bindings.compare(bindings.get(rule.first()), previous));
    }
    return switch (rule.kind()) {
      case DISTINCT, PERMUTATION -> !seen.contains(fingerprint());
      case SIMPLE -> end(0) != end(1) && !seen.contains(FingerprintSet.ofEdge(end(0), end(1)));
      case TREE, DAG -> end(0) != end(1);
      default -> true;
    };
  }

  /** Takes in the fields' present values. */
  public void add() {
    bindings.spend(8L * rule.fields().size());
    previous = bindings.get(rule.first());
    if (++count > MAX_VALUES && rule.kind().order() == null) {
      throw new FormulaFailure(Message.of("format.too-many-values", rule.written(), MAX_VALUES));
    }
    switch (rule.kind()) {
      case DISTINCT, PERMUTATION -> seen.add(fingerprint());
      case SIMPLE -> seen.add(FingerprintSet.ofEdge(end(0), end(1)));
      case CONNECTED, TREE, DAG -> edges.add(end(0), end(1));
      case PARENTS, MARKED_PARENTS -> edges.add(firstVertex() + count, end(0));
      default -> {}
    }
  }

  /** Whether the rule holds, now that all its values are in. */
  public boolean isComplete() {
    FormulaRange range = rule.vertices();
    if (range == null) {
      return true;
    }
    long vertices = Math.max(0, bindings.whole(range.size()));
    return switch (rule.kind()) {
      case PERMUTATION -> count == vertices;
      case CONNECTED -> edges.connects(firstVertex(), vertices);
      case TREE, PARENTS -> isTree(vertices);
      case MARKED_PARENTS -> isTree(vertices) && roots() == Math.min(1, count);
      case DAG -> edges.isAcyclic();
      default -> true;
    };
  }

  private boolean isTree(long vertices) {
    return count == vertices - 1 && edges.connects(firstVertex(), vertices);
  }

  private long roots() {
    long marker = firstVertex();
    return IntStream.range(0, edges.size()).filter(edge -> edges.to(edge) == marker).count();
  }

  private long firstVertex() {
    return bindings.number(Objects.requireNonNull(rule.vertices()).low()).longValue();
  }

  private long end(int which) {
    return ((BigDecimal) bindings.get(rule.fields().get(which))).longValue();
  }

  private long fingerprint() {
    long fingerprint = 0;
    for (InputField field : rule.fields()) {
      Object value = bindings.get(field);
      bindings.spend(value instanceof String text ? text.length() : 1);
      fingerprint = FingerprintSet.extend(fingerprint, value);
    }
    return fingerprint;
  }
}
