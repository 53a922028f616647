package dev.simpan.boxed.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.boxed.ctd.CtdToken.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a program into tokens. */
final class CtdLexer {
  private static final String BYTE_ORDER_MARK = "\357\273\277";
  private static final Pattern BLANK = Pattern.compile("[ \t\r\n]+|#[^\n]*");
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]*");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]*)?([eE][+-]?[0-9]+)?");
  private static final Pattern OCTAL = Pattern.compile("[0-7]{1,3}");
  private static final Pattern LINE_BREAK = Pattern.compile("\r?\n");

  /** Keywords need no space between them, so each stands before those that it begins with. */
  private static final Pattern SYMBOL =
      Pattern.compile(
          "SPACE|NEWLINE|EOF|INT|FLOATP?|STRING|REGEX|ASSERT|SET|UNSET|REPI?|WHILEI?|IF|ELSE|END"
              + "|[A-Z]+|&&|\\|\\||[<>=!]=?|[-+*/%^(),\\[\\]]");

  private final String source;
  private final Matcher matcher;
  private int position;
  private int line = 1;
  private int lineStart;

  private CtdLexer(String source) {
    this.source = source;
    this.matcher = BLANK.matcher(source);
  }

  /** The last token is the end of the program. */
  static List<CtdToken> split(byte[] bytes) {
    String source = new String(bytes, ISO_8859_1);
    int start = source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    return new CtdLexer(source.substring(start)).tokens();
  }

  private List<CtdToken> tokens() {
    var tokens = new ArrayList<CtdToken>();
    while (position < source.length()) {
      if (!take(BLANK)) {
        tokens.add(token());
      }
    }
    tokens.add(new CtdToken(Kind.END_OF_PROGRAM, "", line, column()));
    return tokens;
  }

  private CtdToken token() {
    int firstLine = line;
    int column = column();
    if (take(SYMBOL)) {
      return new CtdToken(Kind.SYMBOL, matcher.group(), firstLine, column);
    }
    if (take(NAME)) {
      return new CtdToken(Kind.NAME, matcher.group(), firstLine, column);
    }
    if (take(NUMBER)) {
      return new CtdToken(Kind.NUMBER, matcher.group(), firstLine, column);
    }
    char first = next();
    if (first != '"') {
      String shown = CtdExcerpt.quoted(String.valueOf(first));
      throw new CtdSyntaxException(firstLine, column, "the character " + shown + " is unknown");
    }
    var text = new StringBuilder();
    while (position < source.length()) {
      char next = next();
      if (next == '"') {
        return new CtdToken(Kind.STRING, text.toString(), firstLine, column);
      } else if (next != '\\') {
        text.append(next);
      } else if (!take(LINE_BREAK)) {
        text.append(escaped());
      }
    }
    throw new CtdSyntaxException(firstLine, column, "this string is not closed");
  }

  /** A backslash that begins no escape stands for itself. */
  private char escaped() {
    int column = column() - 1;
    if (take(OCTAL)) {
      int code = Integer.parseInt(matcher.group(), 8);
      if (code > 0xFF) {
        throw new CtdSyntaxException(line, column, "an octal escape goes up to \\377");
      }
      return (char) code;
    }
    int known = position < source.length() ? "ntrbf\"\\".indexOf(source.charAt(position)) : -1;
    if (known < 0) {
      return '\\';
    }
    position++;
    return "\n\t\r\b\f\"\\".charAt(known);
  }

  private boolean take(Pattern pattern) {
    if (!matcher.usePattern(pattern).region(position, source.length()).lookingAt()) {
      return false;
    }
    while (position < matcher.end()) {
      next();
    }
    return true;
  }

  private char next() {
    char next = source.charAt(position++);
    if (next == '\n') {
      line++;
      lineStart = position;
    }
    return next;
  }

  private int column() {
    return position - lineStart + 1;
  }
}
