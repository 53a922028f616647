package dev.simpan.boxed.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.boxed.ctd.CtdToken.Kind;
import dev.simpan.boxed.ctd.CtdValue.Real;
import dev.simpan.boxed.ctd.CtdValue.Small;
import org.jspecify.annotations.Nullable;

/** An input, and how far it has been read. Each way of reading refuses what does not fit. */
final class CtdInput {
  enum Notation {
    EITHER,
    FIXED,
    SCIENTIFIC
  }

  /** A float that is well formed. */
  record Numeral(String text, int wholeDigits, int decimals, boolean hasExponent) {
    void requireDecimals(long fewest, long most) {
      if (hasExponent && (wholeDigits != 1 || decimals == 0 || startsWithZero())) {
        throw refusal("must begin with one digit from 1 to 9 and a point");
      }
      if (decimals < fewest || decimals > most) {
        throw refusal("must have from " + fewest + " to " + most + " decimals");
      }
    }

    CtdValue within(CtdValue least, CtdValue most) {
      var value = CtdNumerals.decimal(text).orElseThrow(() -> refusal("has too large an exponent"));
      return inRange(new Real(value), least, most);
    }

    private boolean startsWithZero() {
      return text.startsWith("0") || text.startsWith("-0");
    }

    private CtdRefusal refusal(String cause) {
      return new CtdRefusal(CtdExcerpt.of(text) + " " + cause);
    }
  }

  private final byte[] data;
  private int position;
  private @Nullable CtdToken command;

  /** Where the running command began to read. */
  private int start;

  CtdInput(byte[] data) {
    this.data = data;
  }

  /** Notes the command that a refusal would come from. */
  void begin(CtdToken word) {
    command = word;
    start = position;
  }

  /** Puts the place in the input before a cause, and the place in the program after it. */
  String describe(String cause) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < start; i++) {
      if (data[i] == '\n') {
        line++;
        lineStart = i + 1;
      }
    }
    String origin =
        command == null || command.kind() == Kind.END_OF_PROGRAM
            ? "at the validator's end"
            : command.text() + " in the validator's line " + command.line();
    return "Line "
        + line
        + ", column "
        + (start - lineStart + 1)
        + ": "
        + cause
        + " ("
        + origin
        + ").";
  }

  boolean atEnd() {
    return position == data.length;
  }

  boolean nextIsIn(String letters) {
    return letters.indexOf(peek()) >= 0;
  }

  void space() {
    if (!take(' ')) {
      throw expected("a space");
    }
  }

  void newline() {
    if (!take('\n')) {
      throw expected("a line break");
    }
  }

  void end() {
    if (!atEnd()) {
      throw expected("the end of the input");
    }
  }

  void string(String bytes) {
    for (int i = 0; i < bytes.length(); i++) {
      if (!take(bytes.charAt(i))) {
        throw expected(CtdExcerpt.quoted(bytes));
      }
    }
  }

  String match(CtdMatcher matcher) {
    int end = matcher.longest(data, position);
    if (end < 0) {
      throw expected("a match of " + CtdExcerpt.quoted(matcher.pattern()));
    }
    position = end;
    return text(position);
  }

  CtdValue integer(CtdValue least, CtdValue most) {
    boolean negative = take('-');
    int digits = wholeDigits("an integer");
    if (negative && data[start + 1] == '0') {
      throw new CtdRefusal("0 cannot have a sign");
    }
    if (digits <= CtdNumerals.LONG_DIGITS) {
      long value = 0;
      for (int i = position - digits; i < position; i++) {
        value = 10 * value + (data[i] - '0');
      }
      return inRange(new Small(negative ? -value : value), least, most);
    }
    // Each digit after the first adds over three bits, so a long run of them need not be parsed.
    if (least.isInteger()
        && most.isInteger()
        && 3L * (digits - 1) > Math.max(least.integer().bitLength(), most.integer().bitLength())) {
      throw outOfRange(CtdExcerpt.of(text(position)), least, most);
    }
    return inRange(CtdValue.of(CtdNumerals.integer(text(position))), least, most);
  }

  Numeral real(Notation notation) {
    take('-');
    int whole = wholeDigits("a number");
    int decimals = take('.') ? digits("a digit after the point") : 0;
    boolean hasExponent = notation != Notation.FIXED && (take('e') || take('E'));
    if (hasExponent) {
      if (!take('-')) {
        take('+');
      }
      digits("a digit in the exponent");
    } else if (notation == Notation.SCIENTIFIC) {
      throw expected("a number with an exponent");
    }
    return new Numeral(text(position), whole, decimals, hasExponent);
  }

  private int wholeDigits(String what) {
    int digits = digits(what);
    if (digits > 1 && data[position - digits] == '0') {
      throw new CtdRefusal(CtdExcerpt.of(text(position)) + " has a leading zero");
    }
    return digits;
  }

  private int digits(String what) {
    int first = position;
    while (peek() >= '0' && peek() <= '9') {
      position++;
    }
    if (position == first) {
      throw expected(what);
    }
    return position - first;
  }

  private static CtdValue inRange(CtdValue value, CtdValue least, CtdValue most) {
    if (CtdValue.compare(value, least) < 0 || CtdValue.compare(value, most) > 0) {
      throw outOfRange(value.shown(), least, most);
    }
    return value;
  }

  private static CtdRefusal outOfRange(String value, CtdValue least, CtdValue most) {
    return new CtdRefusal(value + " is not from " + least.shown() + " to " + most.shown());
  }

  private CtdRefusal expected(String what) {
    String rest = text(Math.min(data.length, start + CtdExcerpt.LENGTH + 1));
    String line = rest.contains("\n") ? rest.substring(0, rest.indexOf('\n') + 1) : rest;
    String found = line.isEmpty() ? "the end of the input" : CtdExcerpt.quoted(line);
    return new CtdRefusal("expected " + what + ", found " + found);
  }

  private String text(int end) {
    return new String(data, start, end - start, ISO_8859_1);
  }

  private boolean take(char wanted) {
    boolean found = peek() == wanted;
    if (found) {
      position++;
    }
    return found;
  }

  private int peek() {
    return atEnd() ? -1 : data[position] & 0xFF;
  }
}
