package dev.simpan.boxed.ctd;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** All that has one name: {@code x}, {@code x[i]} and {@code x[i,j]} are different elements. */
final class CtdVariable {
  private static final Comparator<CtdValue> ORDER = CtdValue::compare;

  /** What follows some indices: elements after one more, and rows after several more. */
  private static final class Level {
    private @Nullable CtdTable<Level> rows;
    private @Nullable CtdTable<CtdValue> elements;
  }

  private final String name;
  private @Nullable CtdValue plain;
  private Level indexed = new Level();
  private int size;

  /** How often each value occurs. It is kept only once INARRAY has asked. */
  private @Nullable Map<CtdValue, Integer> occurrences;

  CtdVariable(String name) {
    this.name = name;
  }

  CtdValue get(CtdValue[] indices) {
    CtdValue value = find(indices);
    if (value == null) {
      String place = Arrays.stream(indices).map(CtdValue::shown).collect(joining(",", "[", "]"));
      throw undefined(indices.length == 0 ? name : name + place);
    }
    return value;
  }

  private @Nullable CtdValue find(CtdValue[] indices) {
    if (indices.length == 0) {
      return plain;
    }
    Level level = indexed;
    for (int i = 0; i < indices.length - 1; i++) {
      level = level.rows == null ? null : level.rows.get(indices[i]);
      if (level == null) {
        return null;
      }
    }
    return level.elements == null ? null : level.elements.get(indices[indices.length - 1]);
  }

  void set(CtdValue[] indices, CtdValue value) {
    CtdValue old = find(indices);
    if (old == null) {
      size++;
    }
    if (occurrences != null) {
      if (old != null) {
        occurrences.computeIfPresent(old, (unused, count) -> count == 1 ? null : count - 1);
      }
      occurrences.merge(value, 1, Integer::sum);
    }
    if (indices.length == 0) {
      plain = value;
    } else {
      rowFor(indices).put(indices[indices.length - 1], value);
    }
  }

  private CtdTable<CtdValue> rowFor(CtdValue[] indices) {
    Level level = indexed;
    for (int i = 0; i < indices.length - 1; i++) {
      if (level.rows == null) {
        level.rows = new CtdTable<>();
      }
      Level next = level.rows.get(indices[i]);
      if (next == null) {
        next = new Level();
        level.rows.put(indices[i], next);
      }
      level = next;
    }
    if (level.elements == null) {
      level.elements = new CtdTable<>();
    }
    return level.elements;
  }

  void unset() {
    plain = null;
    indexed = new Level();
    size = 0;
    occurrences = null;
  }

  boolean contains(CtdValue value) {
    requireDefined();
    if (occurrences == null) {
      var counted = new TreeMap<CtdValue, Integer>(ORDER);
      forEach((indices, element) -> counted.merge(element, 1, Integer::sum));
      occurrences = counted;
    }
    return occurrences.containsKey(value);
  }

  /** Whether they all have the same indices, and no two indices give the same tuple. */
  static boolean areUnique(List<CtdVariable> variables) {
    variables.forEach(CtdVariable::requireDefined);
    CtdVariable first = variables.get(0);
    var tuples = new ArrayList<CtdValue[]>(first.size);
    first.forEach(
        (indices, unused) -> {
          var tuple = new CtdValue[variables.size()];
          for (int i = 0; i < tuple.length; i++) {
            CtdValue element = variables.get(i).find(indices);
            if (element == null) {
              return;
            }
            tuple[i] = element;
          }
          tuples.add(tuple);
        });
    if (variables.stream().anyMatch(variable -> variable.size != tuples.size())) {
      return false;
    }
    tuples.sort((left, right) -> Arrays.compare(left, right, ORDER));
    for (int i = 1; i < tuples.size(); i++) {
      if (Arrays.compare(tuples.get(i - 1), tuples.get(i), ORDER) == 0) {
        return false;
      }
    }
    return true;
  }

  /** The array of indices is valid only during the action. */
  private void forEach(BiConsumer<CtdValue[], CtdValue> action) {
    var none = new CtdValue[0];
    if (plain != null) {
      action.accept(none, plain);
    }
    forEach(indexed, none, action);
  }

  private static void forEach(
      Level level, CtdValue[] before, BiConsumer<CtdValue[], CtdValue> action) {
    CtdValue[] indices = Arrays.copyOf(before, before.length + 1);
    if (level.elements != null) {
      level.elements.forEach(
          (index, element) -> {
            indices[before.length] = index;
            action.accept(indices, element);
          });
    }
    if (level.rows != null) {
      level.rows.forEach(
          (index, row) -> {
            indices[before.length] = index;
            forEach(row, indices, action);
          });
    }
  }

  private void requireDefined() {
    if (size == 0) {
      throw undefined(name);
    }
  }

  private static CtdRefusal undefined(String element) {
    return CtdRefusal.fault(CtdExcerpt.of(element) + " is not defined");
  }
}
