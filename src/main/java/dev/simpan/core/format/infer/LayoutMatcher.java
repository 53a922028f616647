package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.LayoutPart.LineLoop;
import dev.simpan.core.format.infer.LayoutPart.SingleLine;
import dev.simpan.core.format.infer.LineShape.ShapeKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Lays parts over inputs. A command must keep its width in all the inputs that one matcher sees.
 */
final class LayoutMatcher {
  static final int MISMATCH = -1;
  static final int MAX_SLOTS = 24 * LineShape.SLOTS;

  private static final int MAX_COMMANDS = 12;

  /** Is told what each line and loop turned out to be. */
  interface LayoutListener {
    default void line(LineShape shape, SplitInput input, int line) {}

    default void loopEnded(LineLoop loop, long rows) {}
  }

  private final Predicate<String> isPublic;
  private final LayoutListener listener;
  private final Map<Integer, Map<String, Integer>> commandWidths = new HashMap<>();
  private long work;

  /** Only words that {@code isPublic} accepts can be commands. */
  LayoutMatcher(Predicate<String> isPublic, LayoutListener listener) {
    this.isPublic = isPublic;
    this.listener = listener;
  }

  long work() {
    return work;
  }

  boolean matchesAll(List<LayoutPart> parts, SplitInput input) {
    return match(parts, input, 0, new long[MAX_SLOTS]) >= input.lines();
  }

  /** The line after the parts, or {@link #MISMATCH}. Integers that are read go into the slots. */
  int match(List<LayoutPart> parts, SplitInput input, int from, long[] slots) {
    int line = from;
    for (int i = 0; i < parts.size() && line != MISMATCH; i++) {
      work++;
      if (parts.get(i) instanceof SingleLine single) {
        line = fits(single.shape(), input, line, slots) ? line + 1 : MISMATCH;
      } else {
        line = loop((LineLoop) parts.get(i), input, line, slots);
      }
    }
    return line;
  }

  private int loop(LineLoop loop, SplitInput input, int from, long[] slots) {
    long count = loop.count() == null ? 0 : loop.count().of(slots);
    if (count < 0 || count > input.lines() + 1L - from) {
      return MISMATCH;
    }
    LineShape row = loop.row();
    int line = from;
    long rows = 0;
    while (loop.count() == null ? !ends(loop, input, line) : rows < count) {
      rows++;
      if (row != null) {
        slots[row.indexSlot()] = rows;
      }
      int start = line;
      line = match(loop.body(), input, start, slots);
      // A body of empty loops would repeat for ever.
      if (line == MISMATCH || line == start) {
        return MISMATCH;
      }
    }
    listener.loopEnded(loop, rows);
    return loop.terminator() == null ? line : line + 1;
  }

  private static boolean ends(LineLoop loop, SplitInput input, int line) {
    return loop.terminator() == null
        ? line >= input.lines()
        : input.line(line).equals(loop.terminator());
  }

  private boolean fits(LineShape shape, SplitInput input, int line, long[] slots) {
    int width = input.width(line);
    if (line > input.lines()
        || width < shape.fixed()
        || (shape.kind() != ShapeKind.TEXT && !input.isEven(line))) {
      return false;
    }
    for (int column = 0; column < shape.fixed(); column++) {
      slots[shape.slot() + column] = input.integer(line, column);
    }
    boolean fits =
        switch (shape.kind()) {
          case FIELDS -> width == shape.fixed();
          case COUNTED_LIST ->
              width - shape.fixed()
                  == Objects.requireNonNull(shape.count()).of(slots) * shape.group();
          case FREE_LIST, TEXT -> true;
          case COMMAND ->
              width > 0 && width <= LineShape.MAX_FIELDS && isCommand(shape, input, line);
        };
    if (fits) {
      listener.line(shape, input, line);
    }
    return fits;
  }

  private boolean isCommand(LineShape shape, SplitInput input, int line) {
    Map<String, Integer> widths = commandWidths.computeIfAbsent(shape.slot(), s -> new HashMap<>());
    String word = input.token(line, 0);
    Integer known = widths.putIfAbsent(word, input.width(line));
    return known == null
        ? widths.size() <= MAX_COMMANDS && isPublic.test(word)
        : known == input.width(line);
  }
}
