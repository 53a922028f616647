package dev.simpan.core.format.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** A small input as lines of tokens that can be changed, with no format to go by. */
final class TokenGrid {
  private static final int NOWHERE = -1;

  private final List<List<String>> lines = new ArrayList<>();

  TokenGrid(String input) {
    input
        .stripTrailing()
        .lines()
        .forEach(
            line ->
                lines.add(
                    new ArrayList<>(
                        line.isBlank()
                            ? List.of()
                            : List.of(line.stripTrailing().split(" ", -1)))));
  }

  int size() {
    return lines.size();
  }

  List<String> line(int line) {
    return lines.get(line);
  }

  /** Drops lines, or with a negative {@code count} repeats one. A count of them is mended. */
  TokenGrid dropLines(int from, int count) {
    int width = line(from).size();
    int start = from;
    int end = from;
    while (start > 0 && line(start - 1).size() == width) {
      start--;
    }
    while (end < size() && line(end).size() == width) {
      end++;
    }
    // The count may stand on a line as wide as its rows, and there may be one row fewer.
    if (!(start < from && mend(start, NOWHERE, end - start - 1, count))
        && !mend(start - 1, NOWHERE, end - start, count)
        && !mend(start - 1, NOWHERE, end - start + 1, count)) {
      for (int header = from - 1; header >= Math.max(0, from - 50); header--) {
        if (mend(header, NOWHERE, size() - header - 1, count)) {
          break;
        }
      }
    }
    resize(lines, from, count, new ArrayList<>(line(from)));
    return this;
  }

  /** The same for tokens. If they are counted, so are those of equally long lines next to it. */
  TokenGrid dropTokens(int line, int from, int count) {
    int width = line(line).size();
    boolean own = from > 0 && mend(line, 0, width - 1, count);
    int start = line;
    while (start > 1 && line(start - 1).size() == width) {
      start--;
    }
    boolean shared = !own && mend(start - 1, NOWHERE, width, count);
    for (int at = shared ? start : line;
        at < (shared ? size() : line + 1) && line(at).size() == width;
        at++) {
      resize(line(at), from, count, line(at).get(from));
    }
    return this;
  }

  /** The same for the letters of a token, and for a grid's column. */
  TokenGrid dropLetters(int line, int column, int from, int count) {
    int length = line(line).get(column).length();
    IntPredicate isRow = at -> line(at).size() == 1 && line(at).get(0).length() == length;
    int start = line;
    while (start > 1 && isRow.test(start) && isRow.test(start - 1)) {
      start--;
    }
    boolean isGrid = mend(start - 1, NOWHERE, length, count) && isRow.test(line);
    for (int at = isGrid ? start : line;
        at < size() && (at == line || (isGrid && isRow.test(at)));
        at++) {
      String token = line(at).get(column);
      String rest = token.substring(Math.min(length, from + Math.max(0, count)));
      line(at)
          .set(
              column,
              token.substring(0, from) + (count < 0 ? token.substring(from, from + 1) : "") + rest);
    }
    return this;
  }

  private static <T> void resize(List<T> items, int from, int count, T copy) {
    if (count < 0) {
      items.add(from, copy);
    } else {
      items.subList(from, Math.min(items.size(), from + count)).clear();
    }
  }

  /** Lowers the nearest token that equals the count: in that column, or up to three lines back. */
  private boolean mend(int line, int column, int value, int by) {
    for (int at = line; at >= Math.max(0, column == NOWHERE ? line - 3 : line); at--) {
      int found = line(at).lastIndexOf(String.valueOf(value));
      found = column == NOWHERE ? found : line(at).indexOf(String.valueOf(value));
      if (found >= 0
          && (column == NOWHERE ? line(at).size() <= 6 : found == column)
          && value >= by) {
        line(at).set(found, String.valueOf(value - by));
        return true;
      }
    }
    return false;
  }

  TokenGrid set(int line, int column, String token) {
    line(line).set(column, token);
    return this;
  }

  String text() {
    return lines.stream().map(line -> String.join(" ", line) + "\n").collect(Collectors.joining());
  }
}
