package dev.simpan.core.explain;

import static dev.simpan.core.explain.run.OutputText.commonHead;
import static dev.simpan.core.explain.run.OutputText.isProse;
import static dev.simpan.core.explain.run.OutputText.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An answer and an output line beside line, with the cells and fields that differ marked. */
public record SideBySide(List<Row> rows) {
  /** In a line with words, a field is a word or a number. In any other, each cell is one. */
  private static final Pattern FIELD = Pattern.compile("\\p{L}+|-?\\d+|.", Pattern.DOTALL);

  private static final Pattern CELL = Pattern.compile("\\d+|.", Pattern.DOTALL);
  private static final Pattern UNSEEN = Pattern.compile("^[ \\t]++|[ \\t]$|\\t");
  private static final Piece EMPTY_LINE = new Piece("↵", true);

  /** A line that one side lacks has no pieces there. */
  public record Row(List<Piece> expected, List<Piece> actual) {
    public Row {
      expected = List.copyOf(expected);
      actual = List.copyOf(actual);
    }

    public boolean differs() {
      return Stream.concat(expected.stream(), actual.stream()).anyMatch(Piece::marked);
    }
  }

  /** In marked text, a space at either end is drawn as ␣, and a tab as ⇥. */
  public record Piece(String text, boolean marked) {}

  public SideBySide {
    rows = List.copyOf(rows);
  }

  /** Whitespace at the end of a line or of the text is left out, as the judge ignores it. */
  public static SideBySide of(String expected, String actual) {
    List<String> left = lines(expected);
    List<String> right = lines(actual);
    // Lines that are missing or extra must not shift all those after them.
    int tail = commonTail(left, right, commonHead(left, right));
    var rows = new ArrayList<Row>();
    for (int line = 0; line < Math.max(left.size(), right.size()) - tail; line++) {
      if (line >= right.size() - tail) {
        rows.add(new Row(alone(left.get(line)), List.of()));
      } else if (line >= left.size() - tail) {
        rows.add(new Row(List.of(), alone(right.get(line))));
      } else {
        rows.add(compare(left.get(line), right.get(line)));
      }
    }
    left.subList(left.size() - tail, left.size()).forEach(line -> rows.add(compare(line, line)));
    return new SideBySide(rows);
  }

  private static Row compare(String expected, String actual) {
    Pattern unit = isProse(expected) ? FIELD : CELL;
    List<String> left = unit.matcher(expected).results().map(MatchResult::group).toList();
    List<String> right = unit.matcher(actual).results().map(MatchResult::group).toList();
    return new Row(pieces(left, right), pieces(right, left));
  }

  private static List<Piece> pieces(List<String> own, List<String> other) {
    int head = commonHead(own, other);
    int end = own.size() - commonTail(own, other, head);
    var pieces = new ArrayList<Piece>();
    var text = new StringBuilder();
    boolean marked = false;
    for (int index = 0; index < own.size(); index++) {
      boolean differs =
          own.size() == other.size()
              ? !own.get(index).equals(other.get(index))
              : head <= index && index < end;
      if (differs != marked && !text.isEmpty()) {
        pieces.add(piece(text.toString(), marked));
        text.setLength(0);
      }
      marked = differs;
      text.append(own.get(index));
    }
    pieces.add(piece(text.toString(), marked));
    return pieces;
  }

  private static List<Piece> alone(String line) {
    return List.of(line.isEmpty() ? EMPTY_LINE : piece(line, true));
  }

  private static Piece piece(String text, boolean marked) {
    String drawn =
        UNSEEN
            .matcher(text)
            .replaceAll(found -> found.group().replace(' ', '␣').replace('\t', '⇥'));
    return new Piece(marked ? drawn : text, marked);
  }

  private static int commonTail(List<String> one, List<String> other, int head) {
    int count = 0;
    while (count < Math.min(one.size(), other.size()) - head
        && one.get(one.size() - 1 - count).equals(other.get(other.size() - 1 - count))) {
      count++;
    }
    return count;
  }
}
