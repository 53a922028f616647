package dev.simpan.core.problem.statement;

import dev.simpan.core.problem.SmallFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Respells the LaTeX that pandoc would misread and that no macro can mend. Lines keep their place.
 */
final class LatexSource {
  /** The filter turns a character from here on back into ASCII, which pandoc must not touch. */
  private static final int LITERALS = 0xE000;

  private static final Pattern VERBATIM =
      Pattern.compile(
          "\\\\verb\\*?([^A-Za-z*])[^\\n]{0,500}?\\1"
              + "|\\\\begin\\{([vV]erbatim\\*?|lstlisting|minted|alltt)}(?s:.*?)(\\\\end\\{\\2}|\\z)");
  private static final String CODE = "(\\d{1,5}|\"[0-9A-F]{1,4}|'[0-7]{1,5}|`\\\\?.)";

  private record Rule(Pattern pattern, Function<MatchResult, String> spelling) {
    Rule(String pattern, Function<MatchResult, String> spelling) {
      this(Pattern.compile(pattern), spelling);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          // In 2025-09 the title's argument is optional; without it, the macro would eat a word.
          new Rule("\\\\problemname(?!\\s*+\\{)", found -> ""),
          // Polygon's title, files and limits, of which some may be left out. The page shows those
          // in force.
          new Rule(
              "\\\\begin\\{problem}(?:\\s*+\\{(?:[^{}]|\\{[^{}]{0,99}}){0,200}+}){0,7}",
              LatexSource::lineEnds),
          new Rule("\\\\end\\{problem}", found -> ""),
          // The statement's own macros win over the preamble's.
          new Rule("\\\\new(command|environment)\\b", found -> "\\renew" + found.group(1)),
          // To Polygon these take an argument. To LaTeX they would last to the end of the group.
          new Rule("(?<!\\{)\\\\(bf|it|tt)\\{(?!})", found -> "\\text" + found.group(1) + "{"),
          new Rule("\\\\(caption|resizebox|ref)\\*", found -> "\\" + found.group(1)),
          // Pandoc skips these, and would join the words beside them.
          new Rule(
              "\\\\(q?quad|hfill)\\b|\\\\hspace\\*?\\{[^{}]*}", found -> found.group() + "{} "),
          new Rule("\\\\symbol\\{" + CODE + "}", found -> literal(found.group(1))),
          new Rule("\\\\char ?" + CODE + " ?", found -> literal(found.group(1))),
          // Outside a description, pandoc drops an item's label without a word.
          new Rule(
              "(?s)\\\\begin\\{description}.*?(?:\\\\end\\{description}|\\z)"
                  + "|\\\\item *\\[([^\\[\\]\\n]*)]",
              found ->
                  found.group(1) == null ? found.group() : "\\item{} " + found.group(1) + " "));

  private LatexSource() {}

  static String of(Path file) {
    String latex = SmallFile.read(file).orElse("").replaceAll("\r\n?", "\n");
    var result = new StringBuilder();
    int end = 0;
    for (var verbatim = VERBATIM.matcher(latex); verbatim.find(); end = verbatim.end()) {
      result.append(respell(latex.substring(end, verbatim.start())));
      result.append(verbatim.group().replace("{alltt}", "{verbatim}"));
    }
    return result.append(respell(latex.substring(end))).toString();
  }

  private static String respell(String latex) {
    String text = latex;
    for (Rule rule : RULES) {
      text =
          rule.pattern()
              .matcher(text)
              .replaceAll(found -> Matcher.quoteReplacement(rule.spelling().apply(found)));
    }
    return text;
  }

  private static String lineEnds(MatchResult found) {
    return found.group().replaceAll("[^\\n]", "");
  }

  private static String literal(String code) {
    int letter =
        switch (code.charAt(0)) {
          case '"' -> Integer.parseInt(code.substring(1), 16);
          case '\'' -> Integer.parseInt(code.substring(1), 8);
          case '`' -> code.codePointBefore(code.length());
          default -> Integer.parseInt(code);
        };
    if (letter < ' ' || Character.getType(letter) == Character.SURROGATE) {
      return "\uFFFD";
    }
    return Character.toString(letter <= '~' ? LITERALS + letter : letter);
  }
}
