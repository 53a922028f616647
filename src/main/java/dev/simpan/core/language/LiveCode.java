package dev.simpan.core.language;

import java.util.HashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a source that can run on the judge. Comments, branches that the preprocessor drops
 * and definitions that nothing uses are blanked, so every character keeps its place.
 *
 * @param text with its strings and characters
 * @param code with those blanked too
 */
public record LiveCode(String text, String code) {
  private static final Pattern WORD = Pattern.compile("\\w++");

  public static LiveCode of(Syntax syntax, String source) {
    char[] text = source.toCharArray();
    char[] code = source.toCharArray();
    for (Matcher literal = syntax.literals().matcher(source); literal.find(); ) {
      blank(literal.start(), literal.end(), code);
      if (source.startsWith(syntax.lineComment(), literal.start())
          || source.startsWith("/*", literal.start())) {
        blank(literal.start(), literal.end(), text);
      }
    }
    if (syntax.macros() != null) {
      new Preprocessor(syntax.macros())
          .forEachDroppedLine(new String(code), (from, to) -> blank(from, to, text, code));
    }
    blankUnused(syntax.definition(), text, code);
    return new LiveCode(new String(text), new String(code));
  }

  public boolean isInLiteral(int offset) {
    return offset < text.length() && text.charAt(offset) != code.charAt(offset);
  }

  /** The code of the line with this number, from 1. Empty if there is none. */
  public String line(int number) {
    return number < 1 ? "" : code.lines().skip(number - 1L).findFirst().orElse("");
  }

  private static void blankUnused(Pattern definitions, char[] text, char[] code) {
    // Strings count, since an f-string can call a function.
    var mentions = new HashMap<String, Integer>();
    for (Matcher word = WORD.matcher(new String(text)); word.find(); ) {
      mentions.merge(word.group(), 1, Integer::sum);
    }
    for (Matcher definition = definitions.matcher(new String(code)); definition.find(); ) {
      if (mentions.getOrDefault(definition.group("name"), 0) == 1) {
        blank(definition.start(), definition.end(), text, code);
      }
    }
  }

  private static void blank(int from, int to, char[]... texts) {
    for (char[] text : texts) {
      for (int at = from; at < to; at++) {
        text[at] = text[at] == '\n' ? '\n' : ' ';
      }
    }
  }
}
