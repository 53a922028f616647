package dev.simpan.core.language;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The little that Simpan knows of a language's text: enough to tidy a paste and to give hints.
 *
 * @param literals matches a comment, a string or a character
 * @param telltale matches code that is surely in this language
 * @param definition matches a definition that does nothing unless its group {@code name} is used
 * @param macros those that are defined on the judge; null if the language has no preprocessor
 * @param ignored matches what is blanked out before compiling
 */
public record Syntax(
    String lineComment,
    Pattern literals,
    Pattern telltale,
    Pattern definition,
    @Nullable List<String> macros,
    @Nullable Pattern ignored) {
  private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Z}&&[^ ]]");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\u00AD\\u200B-\\u200F\\u2060\\uFEFF]");
  private static final Pattern NOT_A_LINE_BREAK = Pattern.compile("[^\\n]");

  /**
   * Undoes what a web page does to code: no-break spaces become spaces, and invisible characters
   * go. Literals keep their values and lines their numbers.
   */
  String tidy(String text) {
    String tidy =
        rewrite(
            text,
            code -> INVISIBLE.matcher(ODD_SPACE.matcher(code).replaceAll(" ")).replaceAll(""),
            literal -> literal);
    return ignored == null
        ? tidy
        : ignored.matcher(tidy).replaceFirst(found -> blank(found.group()));
  }

  /** The text with its comments and literals blanked out, and its lines where they were. */
  public String code(String text) {
    return rewrite(text, code -> code, Syntax::blank);
  }

  private String rewrite(
      String text, UnaryOperator<String> forCode, UnaryOperator<String> forLiteral) {
    var result = new StringBuilder(text.length());
    Matcher literal = literals.matcher(text);
    int done = 0;
    while (literal.find()) {
      result.append(forCode.apply(text.substring(done, literal.start())));
      result.append(forLiteral.apply(literal.group()));
      done = literal.end();
    }
    return result.append(forCode.apply(text.substring(done))).toString();
  }

  private static String blank(String text) {
    return NOT_A_LINE_BREAK.matcher(text).replaceAll(" ");
  }
}
