package dev.simpan.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Reads an input strictly: values are one space apart, numbers are plain, and each line ends with
 * {@code \n}. Every refusal names the line that was read last.
 */
public final class LineReader {
  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
  private static final int QUOTED_CHARACTERS = 20;

  private static final Text ENDS_EARLY =
      new Text("The input ends too early. Missing: %s.", "입력이 너무 일찍 끝납니다. 빠진 내용: %s");
  private static final Text NO_LINE_BREAK =
      new Text("The last line must end with a line break.", "마지막 줄은 줄바꿈으로 끝나야 합니다.");
  private static final Text CARRIAGE_RETURN =
      new Text("Lines must end with LF, not CRLF.", "줄바꿈은 CRLF가 아니라 LF여야 합니다.");
  private static final Text WRONG_FIELDS =
      new Text(
          "Expected \"%s\", with one space between values, but found %s.",
          "값을 공백 하나로 구분한 \"%s\" 형식이어야 합니다. 입력된 내용: %s");
  private static final Text OUT_OF_RANGE =
      new Text(
          "%s must be a whole number from %s to %s, but is %s.",
          "%s 값은 %s 이상 %s 이하의 정수여야 합니다. 입력된 값: %s");
  private static final Text WRONG_LENGTH =
      new Text("The length of %s must be %s, but is %s.", "%s의 길이는 %s자여야 하는데 %s자입니다.");
  private static final Text WRONG_SYMBOL =
      new Text(
          "Only the characters %2$s may be in %1$s, but column %3$s has %4$s.",
          "%1$s에는 %2$s 문자만 쓸 수 있습니다. %3$s번째 문자: %4$s");
  private static final Text LEFT_OVER =
      new Text("The input should have ended before this line.", "입력은 이 줄 앞에서 끝나야 합니다.");
  private static final Text MAP_ROW = new Text("a row of the map", "지도 한 행");

  private final String input;
  private int position;
  private int line;

  public LineReader(String input) {
    this.input = input;
  }

  /** The number of the line that was read last, from 1. */
  public int line() {
    return line;
  }

  /** The next line, which should hold {@code what}. */
  public String next(Supplier<Text> what) throws InvalidInputException {
    line++;
    if (position == input.length()) {
      throw fault(ENDS_EARLY.with(what.get()));
    }
    int end = input.indexOf('\n', position);
    if (end < 0) {
      throw fault(NO_LINE_BREAK);
    }
    String text = input.substring(position, end);
    position = end + 1;
    if (text.endsWith("\r")) {
      throw fault(CARRIAGE_RETURN);
    }
    return text;
  }

  /** The values of the next line, as many as {@code layout} has words, such as {@code "H W"}. */
  public List<String> fields(String layout) throws InvalidInputException {
    return fields(layout, () -> new Text("the line \"%s\"", "\"%s\" 줄").with(layout));
  }

  /** Like {@link #fields(String)}, with words of its own for a line that is missing. */
  public List<String> fields(String layout, Supplier<Text> what) throws InvalidInputException {
    String text = next(what);
    int count = layout.split(" ", -1).length;
    var fields = List.of(text.split(" ", count + 1));
    if (fields.size() != count || fields.contains("")) {
      throw fault(WRONG_FIELDS.with(layout, quote(text)));
    }
    return fields;
  }

  /** A line with one number. */
  public int number(String name, int min, int max) throws InvalidInputException {
    return number(fields(name).get(0), name, min, max);
  }

  /** One of the values of the line that was read last. */
  public int number(String field, String name, int min, int max) throws InvalidInputException {
    if (NUMBER.matcher(field).matches()) {
      long value = Long.parseLong(field);
      if (min <= value && value <= max) {
        return (int) value;
      }
    }
    throw fault(OUT_OF_RANGE.with(name, min, max, quote(field)));
  }

  /** A line of {@code min} to {@code max} characters, all from {@code symbols}. */
  public String word(Text what, String symbols, int min, int max) throws InvalidInputException {
    String text = next(() -> what);
    for (int column = 0; column < text.length(); column++) {
      if (symbols.indexOf(text.charAt(column)) < 0) {
        String found = quote(Character.toString(text.codePointAt(column)));
        throw fault(WRONG_SYMBOL.with(what, symbols, column + 1, found));
      }
    }
    if (text.length() < min || text.length() > max) {
      throw fault(WRONG_LENGTH.with(what, min == max ? min : min + ".." + max, text.length()));
    }
    return text;
  }

  public Grid grid(int height, int width, String symbols) throws InvalidInputException {
    var rows = new ArrayList<String>();
    while (rows.size() < height) {
      rows.add(word(MAP_ROW, symbols, width, width));
    }
    return new Grid(rows);
  }

  /** The one cell that holds any of {@code symbols}, in the grid that was read last. */
  public Cell only(Grid grid, String symbols, Text what) throws InvalidInputException {
    var found = grid.find(symbols);
    if (found.size() == 1) {
      return found.get(0);
    }
    int firstLine = line - grid.height() + 1;
    throw new InvalidInputException(
        found.isEmpty() ? firstLine : firstLine + found.get(1).row(),
        new Text("The map must have exactly one %s, but has %s.", "지도의 %s 칸은 정확히 하나여야 하는데 %s개입니다.")
            .with(what, found.size()));
  }

  /** Refuses anything that is left. */
  public void end() throws InvalidInputException {
    if (position < input.length()) {
      throw new InvalidInputException(line + 1, LEFT_OVER);
    }
  }

  /** A refusal of the line that was read last. */
  public InvalidInputException fault(Text constraint) {
    return new InvalidInputException(line, constraint);
  }

  /** The start of a piece of input, with what is unseen or looks like ASCII spelled out. */
  public static String quote(String text) {
    var quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(QUOTED_CHARACTERS)
        .mapToObj(c -> isPlain(c) ? Character.toString(c) : "<U+%04X>".formatted(c))
        .forEach(quoted::append);
    return quoted + (text.codePointCount(0, text.length()) > QUOTED_CHARACTERS ? "...\"" : "\"");
  }

  private static boolean isPlain(int letter) {
    boolean hangul = (letter >= '가' && letter <= '힣') || (letter >= 'ㄱ' && letter <= 'ㅣ');
    return (letter >= ' ' && letter <= '~') || hangul || Character.isIdeographic(letter);
  }
}
