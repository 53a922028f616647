package dev.simpan.core.format.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Guesses which of a statement's variables each field of a layout is. */
final class VariableMatching {
  /** Few problems need more than 3 of anything, and many need more than 1. */
  private static final int CAUTIOUS_LOW = 3;

  private static final int TELLING_TESTS = 3;

  private VariableMatching() {}

  /** The likeliest first. The last takes nothing from the statement. */
  static List<Map<ObservedField, StatedBounds.Variable>> guesses(
      List<ObservedField> fields, List<StatedBounds.Variable> variables) {
    var bounded = variables.stream().filter(StatedBounds.Variable::isBounded).toList();
    var numbers = fields.stream().filter(FieldRelations::isNumber).toList();
    var free =
        numbers.stream()
            .filter(field -> field.groups.count == 0 || FieldRelations.ceilingOf(field) == null)
            .toList();
    var guesses = new ArrayList<Map<ObservedField, StatedBounds.Variable>>();
    Stream.of(
            Map.entry(fields, variables),
            Map.entry(numbers, bounded),
            Map.entry(free, bounded),
            Map.entry(fields, bounded))
        .filter(pair -> pair.getKey().size() == pair.getValue().size())
        .forEach(pair -> guesses.add(paired(fields, pair.getKey(), pair.getValue())));
    var leading =
        fields.stream()
            .takeWhile(
                field ->
                    field.links.stream().allMatch(link -> link.sameLine) && field.groups.count == 0)
            .toList();
    guesses.add(paired(fields, leading, bounded));
    guesses.add(paired(fields, List.of(), List.of()));
    return guesses;
  }

  private static Map<ObservedField, StatedBounds.Variable> paired(
      List<ObservedField> all, List<ObservedField> fields, List<StatedBounds.Variable> variables) {
    var paired = new HashMap<ObservedField, StatedBounds.Variable>();
    for (int index = 0; index < Math.min(fields.size(), variables.size()); index++) {
      paired.put(fields.get(index), variables.get(index));
    }
    for (ObservedField field : all) {
      var known = paired.getOrDefault(field, new StatedBounds.Variable(null, null, null));
      if (known.low() == null && isNeverSmall(field)) {
        paired.put(
            field,
            new StatedBounds.Variable(known.name(), Integer.toString(CAUTIOUS_LOW), known.high()));
      }
    }
    return paired;
  }

  /** No validator will refuse a value that is too small, so the tests are believed. */
  private static boolean isNeverSmall(ObservedField field) {
    return FieldRelations.isNumber(field)
        && field.groups.count == 0
        && field.values.count >= TELLING_TESTS
        && field.values.least().doubleValue() > CAUTIOUS_LOW;
  }
}
