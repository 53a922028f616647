package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.ObservedField.FieldLink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges which of the things that held in every test a candidate should keep. */
final class FieldRelations {
  private static final int ENOUGH = 8;

  private final Looseness looseness;
  private final Function<ObservedField, String> names;

  private final Predicate<ObservedField> hasFixedCeiling;

  FieldRelations(
      Looseness looseness,
      Function<ObservedField, String> names,
      Predicate<ObservedField> hasFixedCeiling) {
    this.hasFixedCeiling = hasFixedCeiling;
    this.looseness = looseness;
    this.names = names;
  }

  /** The earlier field that always gave its length. */
  static @Nullable ObservedField lengthOf(ObservedField field) {
    ObservedValues values = field.values;
    boolean telling =
        values.numbers ? values.mostDigits == 0 && values.longest > 2 : values.longest > 1;
    return field.links.stream()
        .filter(
            link -> link.isLength && telling && !field.isCount && link.other.values.areIntegers())
        .map(link -> link.other)
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  static boolean isNumber(ObservedField field) {
    ObservedValues values = field.values;
    boolean bits =
        (values.longest > 10 || (values.longest > 4 && values.count > 50))
            && values.laterLetters.get('1')
            && values.letters().get('2', '9' + 1).isEmpty()
            && values.areIntegers()
            && values.least().signum() >= 0;
    return values.numbers && (field.isCount || (lengthOf(field) == null && !bits));
  }

  /** The earlier field of which this one holds positions: it often reaches it, and never passes. */
  static @Nullable FieldLink ceilingOf(ObservedField field) {
    return field.links.stream()
        .filter(
            link -> isComparable(field, link) && (link.mostExcess == 0 || link.mostExcess == -1))
        .filter(link -> !link.sameLine || link.other.isCount || field.groups.count == 0)
        .filter(
            link ->
                link.other.values.count == 1
                    ? !link.sameLine && field.values.count > 2 && field.values.least().signum() >= 0
                    : link.other.values.words.size() > 1 && link.equal + link.oneBelow > 1)
        .max(
            Comparator.<FieldLink, Boolean>comparing(
                    link -> !link.sameLine && link.other.groups.count == 0)
                .thenComparingLong(link -> link.equal + link.oneBelow))
        .orElse(null);
  }

  /** The number of the first vertex, or null if the two fields are not an edge's ends. */
  static @Nullable Integer firstVertex(ObservedField u, ObservedField v) {
    ObservedField count = vertexCount(u, v);
    if (count == null) {
      return null;
    }
    double least = u.values.least().min(v.values.least()).doubleValue();
    long excess = Math.max(excessOver(u, count), excessOver(v, count));
    return least >= 1 ? Integer.valueOf(1) : least == 0 && excess < 0 ? Integer.valueOf(0) : null;
  }

  static @Nullable ObservedField vertexCount(ObservedField u, ObservedField v) {
    return Stream.of(ceilingOf(v), ceilingOf(u))
        .filter(Objects::nonNull)
        .filter(link -> !link.sameLine)
        .map(link -> link.other)
        .filter(count -> excessOver(u, count) <= 0 && excessOver(v, count) <= 0)
        .findFirst()
        .orElse(null);
  }

  private static long excessOver(ObservedField field, ObservedField other) {
    return field.links.stream()
        .filter(link -> link.other.equals(other) && isComparable(field, link))
        .mapToLong(link -> link.mostExcess)
        .findFirst()
        .orElse(1);
  }

  private static boolean isComparable(ObservedField field, FieldLink link) {
    return link.isUsable() && field.values.count > 0 && isNumber(field) && isNumber(link.other);
  }

  /** Whether it is prime, and its comparisons with earlier fields other than its ceiling. */
  List<String> conditions(ObservedField field, @Nullable ObservedField ceiling) {
    var found = new ArrayList<String>();
    if (field.values.arePrimes() && !looseness.isAtLeast(Looseness.FEW_RULES)) {
      found.add("prime(" + names.apply(field) + ")");
    }
    long enough = looseness == Looseness.STRICT ? 4 : ENOUGH;
    if (looseness.isAtLeast(Looseness.FEW_RULES) || field.values.count < enough) {
      return found;
    }
    for (FieldLink link : field.links) {
      ObservedValues own = field.values;
      ObservedValues other = link.other.values;
      boolean touches = link.mostExcess == 0 || link.leastExcess == 0;
      if (!isComparable(field, link)
          || link.other.equals(ceiling)
          || !(link.sameLine || touches || looseness == Looseness.STRICT)
          || own.most().compareTo(other.least()) <= 0
          || own.least().compareTo(other.most()) >= 0) {
        continue;
      }
      double overlap =
          own.most().max(other.most()).subtract(own.least().min(other.least())).doubleValue();
      FieldLink top = ceilingOf(field);
      FieldLink otherTop = ceilingOf(link.other);
      boolean alike = top != null && otherTop != null && top.other.equals(otherTop.other);
      // Only where chance would have made them equal is it telling that they never are.
      boolean differ =
          link.equal == 0
              && (looseness == Looseness.STRICT
                  || alike
                  || own.count > 3 * overlap
                  || link.leastExcess == 1
                  || link.mostExcess == -1);
      String sign =
          link.leastExcess >= 0
              ? (differ ? "<" : "<=")
              : link.mostExcess <= 0
                  ? (differ ? ">" : ">=")
                  : differ && link.sameLine && (alike || own.count > overlap) ? "!=" : null;
      if (sign != null && (link.sameLine || top == null || !sign.startsWith(">"))) {
        found.add(names.apply(link.other) + " " + sign + " " + names.apply(field));
      }
    }
    return found;
  }

  /** The rules on fields that repeat together, {@code count} times. */
  List<String> rules(
      List<ObservedField> group, @Nullable GuessedCount count, IntFunction<ObservedField> slots) {
    var found = new ArrayList<String>();
    if (looseness == Looseness.LOOSEST || group.isEmpty() || group.get(0).groups.evidence < 2) {
      return found;
    }
    boolean isGraph = group.size() > 1 && graph(group.get(0), group.get(1), found);
    for (ObservedField field : group.subList(isGraph ? 2 : 0, group.size())) {
      FieldLink ceiling = ceilingOf(field);
      boolean counted =
          ceiling != null
              && !hasFixedCeiling.test(field)
              && count != null
              && count.slots().stream().map(slots::apply).anyMatch(ceiling.other::equals);
      String rule = count == null || !counted ? null : wholeRange(field, count);
      if (rule == null && !looseness.isAtLeast(Looseness.FEW_RULES)) {
        rule = sequence(field);
        letterCounts(field, found);
      }
      if (rule != null) {
        found.add(rule + "(" + names.apply(field) + ")");
      }
    }
    if (!isGraph
        && found.isEmpty()
        && group.size() > 1
        && group.get(1).groups.distinctPairs
        && group.get(1).groups.evidence >= ENOUGH
        && looseness.compareTo(Looseness.LOW_BOUNDS) < 0) {
      found.add("distinct(" + names.apply(group.get(0)) + ", " + names.apply(group.get(1)) + ")");
    }
    return found;
  }

  /** Whether the field's values are the parents in a tree, whose range is then 1 to n. */
  static boolean holdsParents(ObservedField field, @Nullable GuessedCount count) {
    return count != null
        && count.form() == GuessedCount.CountForm.ONE_LESS
        && field.groups.parents
        && field.groups.evidence >= ENOUGH / 2;
  }

  private static @Nullable String wholeRange(ObservedField field, GuessedCount count) {
    if (holdsParents(field, count)) {
      return "tree";
    }
    return field.groups.permutation && count.form() == GuessedCount.CountForm.SAME
        ? "distinct"
        : null;
  }

  private @Nullable String sequence(ObservedField field) {
    ObservedGroups seen = field.groups;
    boolean strict = looseness == Looseness.STRICT;
    boolean ordered =
        seen.integers
            && isNumber(field)
            && seen.evidence >= (strict ? 3 : ENOUGH)
            && seen.rising != seen.falling;
    // Decimals that differ in their spelling may still be equal.
    boolean exact = !isNumber(field) || field.values.leastDigits == field.values.mostDigits;
    boolean telling =
        seen.integers ? seen.expectedRepeats >= 2 : seen.evidence >= 50 && !isNumber(field);
    boolean distinct = seen.distinct && exact && (telling || (strict && seen.evidence >= 3));
    if (ordered) {
      return seen.rising
          ? (distinct ? "increasing" : "sorted")
          : (distinct ? "decreasing" : "reversed");
    }
    return distinct ? "distinct" : null;
  }

  private void letterCounts(ObservedField field, List<String> found) {
    ObservedGroups seen = field.groups;
    if (isNumber(field) || seen.integers || seen.count < 2 || lengthOf(field) == null) {
      return;
    }
    for (char letter = '!'; letter <= '~'; letter++) {
      String total =
          "count(" + names.apply(field) + ", " + StringDomains.quote(String.valueOf(letter)) + ")";
      if (seen.mostLetters[letter] == 1 && seen.fewestLetters[letter] == 1) {
        found.add(total + " == 1");
      } else if (seen.fewestLetters[letter] >= 1
          && looseness == Looseness.STRICT
          && field.values.letters().cardinality() < 8) {
        found.add(total + " >= 1");
      }
    }
  }

  private boolean graph(ObservedField u, ObservedField v, List<String> found) {
    ObservedField vertices = vertexCount(u, v);
    ObservedGroups seen = v.groups;
    if (firstVertex(u, v) == null
        || !seen.graph
        || hasFixedCeiling.test(u)
        || hasFixedCeiling.test(v)) {
      return false;
    }
    String ends = "(" + names.apply(u) + ", " + names.apply(v) + ")";
    boolean connected =
        v.links.stream().anyMatch(link -> link.other.equals(vertices) && link.spanned);
    if (connected) {
      found.add((seen.forest ? "tree" : "connected") + ends);
    }
    if ((connected && seen.forest) || looseness.isAtLeast(Looseness.FEW_RULES)) {
      return true;
    }
    if (seen.simple || seen.distinctPairs) {
      found.add((seen.simple ? "simple" : "distinct") + ends);
    }
    boolean ordered =
        v.links.stream()
            .anyMatch(
                link -> link.other.equals(u) && (link.leastExcess > 0 || link.mostExcess < 0));
    if (seen.acyclic && !ordered && seen.evidence >= ENOUGH) {
      found.add("dag" + ends);
    }
    return true;
  }
}
