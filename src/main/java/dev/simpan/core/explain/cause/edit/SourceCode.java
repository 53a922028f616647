package dev.simpan.core.explain.cause.edit;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source as its compiler gets it.
 *
 * @param bare the same with comments, strings and characters blanked, so that every character keeps
 *     its place
 * @param strings where its string literals are
 */
public record SourceCode(String text, String bare, List<MatchResult> strings) {
  public static SourceCode of(Source source) {
    SourceFiles files = SourceFiles.of(source);
    String text = files.sources().get(0).text();
    Syntax syntax = files.definition().syntax();
    char[] bare = text.toCharArray();
    var strings = new ArrayList<MatchResult>();
    for (Matcher literal = syntax.literals().matcher(text); literal.find(); ) {
      boolean comment =
          text.startsWith(syntax.lineComment(), literal.start())
              || text.startsWith("/*", literal.start());
      // A string or a character stays an operand.
      for (int at = literal.start(); at < literal.end(); at++) {
        bare[at] = bare[at] == '\n' ? '\n' : comment ? ' ' : '"';
      }
      if (!comment) {
        strings.add(literal.toMatchResult());
      }
    }
    return new SourceCode(text, new String(bare), strings);
  }

  public boolean has(Pattern pattern) {
    return pattern.matcher(bare).find();
  }

  /** The number itself if the source has such a line, else 0. */
  public int checked(int line) {
    return line >= 1 && line <= text.lines().count() ? line : 0;
  }

  /** Empty if there is no such line. */
  public String bareLine(int line) {
    return line < 1 ? "" : bare.lines().skip(line - 1L).findFirst().orElse("");
  }

  /**
   * Whether the code that leads up to this place ends in the pattern, which ends with {@code $}.
   */
  public boolean follows(int offset, Pattern pattern) {
    return pattern
        .matcher(bare)
        .region(Math.max(0, offset - 80), offset)
        .useTransparentBounds(true)
        .find();
  }
}
