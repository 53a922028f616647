package dev.simpan.core.problem.statement;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.HtmlInline;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Markdown's hands off the TeX in a formula. Its marks have other uses too: a dollar sign may
 * begin a price, and a bracket after a backslash may be only a bracket.
 */
final class FormulaParser implements InlineContentParser {
  private static final Set<String> ENVIRONMENTS =
      Set.of("equation", "align", "aligned", "gather", "eqnarray", "multline", "array", "cases");
  private static final Pattern COMMAND = Pattern.compile("\\\\[A-Za-z]");
  private static final Pattern PROSE =
      Pattern.compile("(?<!\\S)\\p{L}{2,}+[.,]?(?!\\S)|\\p{IsHangul}");
  private static final Pattern BLOCK =
      Pattern.compile("(?m)^ {0,3}(\\$\\$[^$`]{1,2000}+\\$\\$|\\\\\\[[^$`]{1,500}?\\\\]) *$");

  /** The ends that the rest of this paragraph lacks, so that it is searched once for each. */
  private final Set<String> missing = new HashSet<>();

  static final class Factory implements InlineContentParserFactory {
    @Override
    public Set<Character> getTriggerCharacters() {
      return Set.of('$', '\\');
    }

    @Override
    public InlineContentParser create() {
      return new FormulaParser();
    }
  }

  /** Joins the lines of a displayed formula, where one that begins with a minus is not a list. */
  static String mask(String source) {
    return BLOCK
        .matcher(source)
        .replaceAll(
            block -> {
              String tex = block.group();
              return Matcher.quoteReplacement(
                  tex.contains("\n\n") ? tex : tex.replace('\n', MarkdownMasks.LINE_END));
            });
  }

  static String span(String kind, String tex) {
    return "<span class=\"math %s\">%s</span>".formatted(kind, HtmlBuffer.escape(tex));
  }

  @Override
  public @Nullable ParsedInline tryParse(InlineParserState state) {
    Scanner scanner = state.scanner();
    return formula(scanner)
        .map(
            html -> {
              var node = new HtmlInline();
              node.setLiteral(html);
              return ParsedInline.of(node, scanner.position());
            })
        .orElse(ParsedInline.none());
  }

  private Optional<String> formula(Scanner scanner) {
    int before = scanner.peekPreviousCodePoint();
    if (scanner.next("$$")) {
      return upTo("$$", scanner).map(tex -> span("display", tex));
    }
    if (scanner.next('$')) {
      return upTo("$", scanner)
          .filter(tex -> isFormula(before, tex, scanner.peek()))
          .map(tex -> span("inline", tex));
    }
    if (scanner.next("\\(")) {
      return upTo("\\)", scanner).map(tex -> span("inline", tex));
    }
    if (scanner.next("\\[")) {
      return upTo("\\]", scanner)
          .filter(tex -> COMMAND.matcher(tex).find() || standsAlone(before, scanner.peek()))
          .map(tex -> span("display", tex));
    }
    return scanner.next("\\begin{") ? environment(scanner) : Optional.empty();
  }

  private Optional<String> environment(Scanner scanner) {
    var start = scanner.position();
    scanner.match(Character::isLetter);
    String name = scanner.getSource(start, scanner.position()).getContent();
    String braced = "{" + name + (scanner.next('*') ? "*}" : "}");
    return ENVIRONMENTS.contains(name) && scanner.next('}')
        ? upTo("\\end" + braced, scanner)
            .map(tex -> span("display", "\\begin" + braced + tex + "\\end" + braced))
        : Optional.empty();
  }

  /** Reads past the end mark, and gives what stands before it. */
  private Optional<String> upTo(String mark, Scanner scanner) {
    var start = scanner.position();
    while (!missing.contains(mark) && scanner.hasNext()) {
      var end = scanner.position();
      if (scanner.next(mark)) {
        return Optional.of(scanner.getSource(start, end).getContent()).filter(t -> !t.isBlank());
      }
      // Or each of many escaped brackets would be read to the same far end.
      if (mark.equals("\\]") && scanner.next("\\[")) {
        return Optional.empty();
      }
      scanner.next('\\');
      scanner.next();
    }
    missing.add(mark);
    return Optional.empty();
  }

  private static boolean standsAlone(int before, int after) {
    return (before == Scanner.END || before == '\n') && (after == Scanner.END || after == '\n');
  }

  private static boolean isFormula(int before, String tex, char after) {
    String bare = tex.strip();
    boolean prices = Character.isDigit(bare.charAt(0)) && Character.isDigit(after);
    if (tex.equals(tex.trim())) {
      return !prices || tex.contains("^") || COMMAND.matcher(tex).find();
    }
    char last = bare.charAt(bare.length() - 1);
    boolean complete = Character.isLetterOrDigit(last) || ")]}|!'".indexOf(last) >= 0;
    return COMMAND.matcher(tex).find()
        || (complete && !prices && !Character.isDigit(before) && !PROSE.matcher(tex).find());
  }
}
