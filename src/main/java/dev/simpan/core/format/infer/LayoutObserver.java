package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.LayoutMatcher.LayoutListener;
import dev.simpan.core.format.infer.LayoutPart.LineLoop;
import dev.simpan.core.format.infer.LayoutPart.SingleLine;
import dev.simpan.core.format.infer.LineShape.ShapeKind;
import dev.simpan.core.format.infer.ObservedField.FieldLink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what the inputs hold in each field of a layout. */
final class LayoutObserver implements LayoutListener {
  private final Map<Integer, ObservedField> bySlot = new HashMap<>();
  private final IdentityHashMap<LineShape, Map<String, List<ObservedField>>> fields =
      new IdentityHashMap<>();
  private final IdentityHashMap<Object, int[]> repeats = new IdentityHashMap<>();
  private final IdentityHashMap<LineShape, Boolean> rows = new IdentityHashMap<>();

  LayoutObserver(List<LayoutPart> layout) {
    layout.forEach(this::prepare);
  }

  /** The fields of a line by its command word, which is empty where it has none. */
  Map<String, List<ObservedField>> fieldsOf(LineShape shape) {
    return Objects.requireNonNull(fields.get(shape));
  }

  ObservedField inSlot(int slot) {
    return bySlot.computeIfAbsent(slot, unused -> new ObservedField());
  }

  List<ObservedField> all() {
    return fields.values().stream()
        .flatMap(line -> line.values().stream())
        .flatMap(List::stream)
        .toList();
  }

  /** The least and the most rows of a loop, or elements of a line's list. */
  int[] repeatsOf(Object loopOrShape) {
    return repeats.computeIfAbsent(loopOrShape, unused -> new int[] {Integer.MAX_VALUE, 0});
  }

  @Override
  public void line(LineShape shape, SplitInput input, int line) {
    int width = input.width(line);
    if (shape.kind() == ShapeKind.COMMAND) {
      List<ObservedField> command =
          fieldsOf(shape)
              .computeIfAbsent(input.token(line, 0), word -> newFields(shape, width - 1));
      for (int i = 1; i < width; i++) {
        command.get(i - 1).add(input.token(line, i), input.integer(line, i), false);
      }
      return;
    }
    List<ObservedField> own = plainFields(shape);
    boolean isRow = rows.containsKey(shape);
    if (shape.kind() == ShapeKind.TEXT) {
      own.get(0).add(input.line(line), SplitInput.NO_INTEGER, isRow);
      return;
    }
    int fixed = shape.fixed();
    for (int i = 0; i < width; i++) {
      ObservedField field = own.get(i < fixed ? i : fixed + (i - fixed) % shape.group());
      field.add(input.token(line, i), input.integer(line, i), isRow || i >= fixed);
    }
    if (shape.group() > 0) {
      note(shape, width - fixed);
      close(own.subList(fixed, own.size()));
    }
  }

  @Override
  public void loopEnded(LineLoop loop, long count) {
    note(loop, (int) count);
    LineShape row = loop.row();
    if (row != null && row.kind() != ShapeKind.COMMAND) {
      close(plainFields(row).subList(0, row.kind() == ShapeKind.TEXT ? 1 : row.fixed()));
    }
  }

  private List<ObservedField> plainFields(LineShape shape) {
    return Objects.requireNonNull(fieldsOf(shape).get(""));
  }

  private void note(Object loopOrShape, int count) {
    int[] range = repeatsOf(loopOrShape);
    range[0] = Math.min(range[0], count);
    range[1] = Math.max(range[1], count);
  }

  private static void close(List<ObservedField> group) {
    if (group.size() > 1) {
      group.get(1).groups.pairWith(group.get(0).groups, group.get(1).links);
    }
    group.forEach(field -> field.groups.close());
  }

  private void prepare(LayoutPart part) {
    if (part instanceof LineLoop loop) {
      if (loop.row() != null) {
        rows.put(loop.row(), true);
      }
      noteCount(loop.count());
      loop.body().forEach(this::prepare);
      return;
    }
    LineShape shape = ((SingleLine) part).shape();
    fields.put(shape, new TreeMap<>());
    if (shape.kind() != ShapeKind.COMMAND) {
      int count = shape.kind() == ShapeKind.TEXT ? 1 : shape.fixed() + shape.group();
      List<ObservedField> own = newFields(shape, count);
      fieldsOf(shape).put("", own);
      IntStream.range(0, count).forEach(i -> bySlot.put(shape.slot() + i, own.get(i)));
      noteCount(shape.count());
    }
  }

  private void noteCount(@Nullable GuessedCount count) {
    if (count != null) {
      count.slots().forEach(slot -> inSlot(slot).isCount = true);
    }
  }

  private List<ObservedField> newFields(LineShape shape, int count) {
    var own = new ArrayList<ObservedField>();
    for (int i = 0; i < count; i++) {
      var field = new ObservedField();
      shape.visible().forEach(slot -> field.links.add(new FieldLink(inSlot(slot), false)));
      own.subList(Math.max(0, i - 3), i)
          .forEach(other -> field.links.add(new FieldLink(other, true)));
      own.add(field);
    }
    return own;
  }
}
