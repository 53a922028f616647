package dev.simpan.core.format;

import dev.simpan.core.text.Message;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a format's text, read from left to right. */
final class FormatLine {
  static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  private static final int TAB = 4;

  private final int number;
  private final String text;
  private int at;

  FormatLine(int number, String text) {
    this.number = number;
    this.text = text;
  }

  int indent() {
    int indent = 0;
    for (int i = 0; i < text.length() && isBlank(text.charAt(i)); i++) {
      indent += text.charAt(i) == '\t' ? TAB - indent % TAB : 1;
    }
    return indent;
  }

  /** Where the next thing starts, after any blanks. */
  int position() {
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  boolean atEnd() {
    return position() == text.length() || text.charAt(at) == '#';
  }

  String since(int start) {
    return text.substring(start, at).strip();
  }

  boolean sees(String symbol) {
    return text.startsWith(symbol, position());
  }

  boolean sees(Pattern pattern) {
    return pattern.matcher(text).region(position(), text.length()).lookingAt();
  }

  /** Whether the symbol comes with no blank before it. */
  boolean touches(String symbol) {
    return text.startsWith(symbol, at) && !isBlank(text.charAt(at - 1));
  }

  boolean take(String symbol) {
    boolean seen = sees(symbol);
    at += seen ? symbol.length() : 0;
    return seen;
  }

  @Nullable String take(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(position(), text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    at = matcher.end();
    return matcher.group();
  }

  boolean takeWord(String word) {
    int start = position();
    if (word.equals(take(NAME))) {
      return true;
    }
    at = start;
    return false;
  }

  void expect(String symbol) throws FormatException {
    if (!(NAME.matcher(symbol).matches() ? takeWord(symbol) : take(symbol))) {
      throw error("format.expected", symbol);
    }
  }

  String name() throws FormatException {
    String name = take(NAME);
    if (name == null) {
      throw error("format.expected-name");
    }
    return name;
  }

  /** What stands between quotes, with its escapes undone. */
  String quoted() throws FormatException {
    return enclosed("\"", '"').replaceAll("\\\\(.)", "$1");
  }

  /** What stands between the two signs, with its escapes left in. */
  String enclosed(String opening, char closing) throws FormatException {
    int start = position();
    expect(opening);
    while (at < text.length() && text.charAt(at) != closing) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    if (at >= text.length()) {
      throw errorAt(start, "format.unclosed", opening, closing);
    }
    at++;
    return text.substring(start + 1, at - 1);
  }

  FormatException error(String key, Object... arguments) {
    return errorAt(position(), key, arguments);
  }

  FormatException errorAt(int position, String key, Object... arguments) {
    return errorAt(position, Message.of(key, arguments));
  }

  FormatException errorAt(int position, Message reason) {
    return new FormatException(number, position + 1, reason);
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\u00a0';
  }
}
