package dev.simpan.core.format;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.ChoiceDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.LetterRun;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one token, and holds it to its field's domain. */
final class FieldReader {
  private static final int MAX_STRING = 64_000_000;
  private static final int MAX_WORD = 20_000;
  private static final int QUOTED = 40;

  private final InputCursor cursor;
  private final Bindings bindings;

  FieldReader(InputCursor cursor, Bindings bindings) {
    this.cursor = cursor;
    this.bindings = bindings;
  }

  void expect(String word) throws IOException, FormatMismatch {
    String quoted = '"' + word + '"';
    CharSequence token = present(word.length() + QUOTED, quoted);
    if (!word.contentEquals(token)) {
      throw mismatch("format.wrong-word", quoted, shown(token));
    }
  }

  Object read(InputField field) throws IOException, FormatMismatch {
    if (field.domain() instanceof NumberDomain numbers) {
      return number(field.name(), numbers);
    }
    if (field.domain() instanceof LetterDomain letters) {
      return string(field.name(), letters);
    }
    List<Object> choices = ((ChoiceDomain) field.domain()).choices();
    CharSequence token = present(MAX_WORD, field.name());
    for (Object choice : choices) {
      bindings.spend(1);
      if (choice.toString().contentEquals(token)) {
        return choice;
      }
    }
    String all = choices.stream().map(c -> "\"" + c + '"').collect(Collectors.joining("|"));
    throw mismatch("format.wrong-word", shown(all), shown(token));
  }

  /** Cuts text that is too long for a message. */
  static String shown(Object value) {
    String text = Bindings.spell(value);
    return text.length() > QUOTED ? text.substring(0, QUOTED) + "…" : text;
  }

  private CharSequence present(int limit, String what) throws IOException, FormatMismatch {
    CharSequence token = cursor.token(limit, false);
    if (token.isEmpty()) {
      throw missing(what);
    }
    return token;
  }

  private FormatMismatch missing(String what) throws IOException {
    if (cursor.atInputEnd()) {
      return mismatch("format.input-ends", what);
    }
    return mismatch(cursor.atLineEnd() ? "format.line-ends" : "format.extra-blank", what);
  }

  private BigDecimal number(String name, NumberDomain domain) throws IOException, FormatMismatch {
    CharSequence token = present(FormatModel.MAX_DIGITS + 2, name);
    BigDecimal value = parse(token);
    if (value == null || (domain.mostDigits() == 0 && value.scale() > 0)) {
      String key = domain.mostDigits() == 0 ? "format.not-integer" : "format.not-decimal";
      throw mismatch(key, name, shown(token));
    }
    if (token.length() > FormatModel.MAX_DIGITS + 2) {
      throw mismatch("format.number-too-long", FormatModel.MAX_DIGITS);
    }
    if (value.scale() < domain.leastDigits() || value.scale() > domain.mostDigits()) {
      String digits = between(domain.leastDigits(), domain.mostDigits());
      throw mismatch("format.wrong-digits", name, digits, value.scale());
    }
    BigDecimal low = bindings.number(domain.range().low());
    BigDecimal high = bindings.number(domain.range().high());
    if (value.compareTo(low) < 0 || value.compareTo(high) > 0) {
      throw mismatch("format.out-of-range", name, shown(value), shown(low), shown(high));
    }
    return value;
  }

  /** Null unless it is a plain number. Rounding may leave a "-0.00", but never a "-0". */
  private static @Nullable BigDecimal parse(CharSequence token) {
    int length = token.length();
    int first = token.charAt(0) == '-' ? 1 : 0;
    int point = length;
    long digits = 0;
    for (int i = first; i < length; i++) {
      char c = token.charAt(i);
      if (c == '.' && point == length) {
        point = i;
      } else if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
      } else {
        return null;
      }
    }
    if (point == first || point == length - 1) {
      return null;
    }
    if (token.charAt(first) == '0' && (point > first + 1 || (first == 1 && point == length))) {
      return null;
    }
    return length > 18
        ? new BigDecimal(token.toString())
        : BigDecimal.valueOf(first == 1 ? -digits : digits, Math.max(0, length - point - 1));
  }

  private String string(String name, LetterDomain domain) throws IOException, FormatMismatch {
    long least = 0;
    long most = 0;
    for (LetterRun run : domain.runs()) {
      least += length(run.length().low());
      most += length(run.length().high());
    }
    most = Math.min(most, MAX_STRING);
    String token = cursor.token(most, domain.takesRestOfLine()).toString();
    if (token.isEmpty() && least > 0) {
      throw missing(name);
    }
    if (token.length() > most) {
      throw mismatch("format.string-too-long", name, most);
    }
    if (token.length() < least) {
      throw mismatch("format.string-too-short", name, least, token.length());
    }
    int at = 0;
    long reserved = least;
    for (LetterRun run : domain.runs()) {
      long needed = length(run.length().low());
      reserved -= needed;
      int start = at;
      long end = Math.min(start + length(run.length().high()), token.length() - reserved);
      while (at < end && run.allows(token.charAt(at))) {
        at++;
      }
      if (at - start < needed) {
        throw wrongLetter(name, token, at, run);
      }
    }
    if (at < token.length()) {
      throw wrongLetter(name, token, at, domain.runs().get(domain.runs().size() - 1));
    }
    return token;
  }

  private long length(Formula formula) {
    return Math.max(0, Math.min(bindings.whole(formula), MAX_STRING + 1L));
  }

  private FormatMismatch wrongLetter(String name, String token, int at, LetterRun run) {
    String letter = token.substring(at, Math.min(at + 1, token.length()));
    Message reason = Message.of("format.wrong-letter", name, letter, shown(run.written()));
    Violation start = cursor.atToken(reason);
    return new FormatMismatch(new Violation(start.line(), start.column() + at, reason));
  }

  private static String between(int least, int most) {
    return least == most ? String.valueOf(least) : least + ".." + most;
  }

  private FormatMismatch mismatch(String key, Object... arguments) {
    return new FormatMismatch(cursor.atToken(Message.of(key, arguments)));
  }
}
