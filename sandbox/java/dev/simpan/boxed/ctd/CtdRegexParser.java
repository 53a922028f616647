package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdRegex.Anchor;
import dev.simpan.boxed.ctd.CtdRegex.Choice;
import dev.simpan.boxed.ctd.CtdRegex.OneOf;
import dev.simpan.boxed.ctd.CtdRegex.Repeat;
import dev.simpan.boxed.ctd.CtdRegex.Sequence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Map;

/** Reads a POSIX extended regular expression. What other dialects add, such as \d, is refused. */
final class CtdRegexParser {
  private static final int MAX_DEPTH = 50;
  private static final int MAX_STACKED_REPEATS = 3;

  /** Each class as the first and last characters of its ranges. */
  private static final Map<String, String> CLASSES =
      Map.ofEntries(
          Map.entry("alnum", "09AZaz"),
          Map.entry("alpha", "AZaz"),
          Map.entry("blank", "\t\t  "),
          Map.entry("cntrl", "\0\37\177\177"),
          Map.entry("digit", "09"),
          Map.entry("graph", "!~"),
          Map.entry("lower", "az"),
          Map.entry("print", " ~"),
          Map.entry("punct", "!/:@[`{~"),
          Map.entry("space", "\t\r  "),
          Map.entry("upper", "AZ"),
          Map.entry("xdigit", "09AFaf"));

  private final String pattern;
  private int position;

  private CtdRegexParser(String pattern) {
    this.pattern = pattern;
  }

  /** Throws a {@link CtdSyntaxException} for a pattern that is not understood. */
  static CtdRegex parse(String pattern) {
    var parser = new CtdRegexParser(pattern);
    CtdRegex regex = parser.choice(0);
    if (parser.position < pattern.length()) {
      throw parser.error("has a ) that closes nothing");
    }
    if (regex.states() > CtdRegex.MAX_STATES) {
      throw parser.error("repeats too much");
    }
    return regex;
  }

  private CtdRegex choice(int depth) {
    if (depth > MAX_DEPTH) {
      throw error("is nested over " + MAX_DEPTH + " deep");
    }
    var options = new ArrayList<CtdRegex>();
    do {
      var parts = new ArrayList<CtdRegex>();
      while (position < pattern.length() && !nextIsIn("|)")) {
        // An anchor cannot be repeated.
        parts.add(nextIsIn("^$") ? atom(depth) : repeated(atom(depth)));
      }
      options.add(parts.size() == 1 ? parts.get(0) : new Sequence(parts));
    } while (take("|"));
    return options.size() == 1 ? options.get(0) : new Choice(options);
  }

  private CtdRegex atom(int depth) {
    if (nextIsIn("*+?{")) {
      throw error("has a repeat of nothing");
    }
    char first = pattern.charAt(position++);
    return switch (first) {
      case '(' -> group(depth + 1);
      case '[' -> brackets();
      case '^' -> Anchor.START;
      case '$' -> Anchor.END;
      case '.' -> range(1, 0xFF);
      case '\\' -> escaped();
      default -> range(first, first);
    };
  }

  private CtdRegex group(int depth) {
    CtdRegex inner = choice(depth);
    if (!take(")")) {
      throw error("has a ( that is not closed");
    }
    return inner;
  }

  private CtdRegex escaped() {
    char letter = next("ends with a backslash");
    if (Character.isLetterOrDigit(letter) || "<>`'".indexOf(letter) >= 0) {
      throw error("has \\" + CtdExcerpt.of(String.valueOf(letter)) + ", which POSIX does not know");
    }
    return range(letter, letter);
  }

  private CtdRegex repeated(CtdRegex atom) {
    CtdRegex regex = atom;
    for (int stacked = 0; nextIsIn("*+?{"); stacked++) {
      if (stacked == MAX_STACKED_REPEATS) {
        throw error("repeats too much");
      }
      regex =
          switch (pattern.charAt(position++)) {
            case '*' -> new Repeat(regex, 0, CtdRegex.UNBOUNDED);
            case '+' -> new Repeat(regex, 1, CtdRegex.UNBOUNDED);
            case '?' -> new Repeat(regex, 0, 1);
            default -> counted(regex);
          };
    }
    return regex;
  }

  private CtdRegex counted(CtdRegex part) {
    int fewest = count();
    int most = fewest;
    if (take(",")) {
      most = nextIsIn("}") ? CtdRegex.UNBOUNDED : count();
    }
    if (!take("}") || most < fewest) {
      throw badCount();
    }
    return new Repeat(part, fewest, most);
  }

  private int count() {
    int first = position;
    int count = 0;
    while (nextIsIn("0123456789")) {
      count = Math.min(CtdRegex.MAX_STATES, 10 * count + (pattern.charAt(position++) - '0'));
    }
    if (position == first) {
      throw badCount();
    }
    return count;
  }

  /** In here a backslash is an ordinary character, and so is a ] that comes first. */
  private CtdRegex brackets() {
    boolean negated = take("^");
    var bytes = new BitSet();
    do {
      if (take("[:")) {
        addClass(bytes);
      } else {
        char first = member();
        char last = !pattern.startsWith("-]", position) && take("-") ? member() : first;
        if (last < first) {
          throw error("has a range that runs backwards");
        }
        bytes.set(first, last + 1);
      }
      if (nextIsIn("-") && !pattern.startsWith("-]", position)) {
        throw error("has a range without a beginning");
      }
    } while (!take("]"));
    if (negated) {
      bytes.flip(0, 0x100);
    }
    return new OneOf(bytes);
  }

  private char member() {
    String unclosed = "has a [ that is not closed";
    if (pattern.startsWith("[:", position)) {
      throw error("has a range that ends in a class");
    }
    if (!take("[.") && !take("[=")) {
      return next(unclosed);
    }
    String closing = pattern.charAt(position - 1) + "]";
    char member = next(unclosed);
    if (!take(closing)) {
      throw error("has a collating element that is not one character");
    }
    return member;
  }

  private void addClass(BitSet bytes) {
    int end = pattern.indexOf(":]", position);
    String ranges = end < 0 ? null : CLASSES.get(pattern.substring(position, end));
    if (ranges == null) {
      throw error("has an unknown class");
    }
    for (int i = 0; i < ranges.length(); i += 2) {
      bytes.set(ranges.charAt(i), ranges.charAt(i + 1) + 1);
    }
    position = end + 2;
  }

  private static CtdRegex range(int first, int last) {
    var bytes = new BitSet();
    bytes.set(first, last + 1);
    return new OneOf(bytes);
  }

  private char next(String causeAtEnd) {
    if (position == pattern.length()) {
      throw error(causeAtEnd);
    }
    return pattern.charAt(position++);
  }

  private boolean nextIsIn(String letters) {
    return position < pattern.length() && letters.indexOf(pattern.charAt(position)) >= 0;
  }

  private boolean take(String text) {
    boolean found = pattern.startsWith(text, position);
    if (found) {
      position += text.length();
    }
    return found;
  }

  private CtdSyntaxException badCount() {
    return error("has a count that is not {m}, {m,} or {m,n} with m up to n");
  }

  private CtdSyntaxException error(String cause) {
    return new CtdSyntaxException("the regex " + CtdExcerpt.quoted(pattern) + " " + cause);
  }
}
