package dev.simpan.core.problem.statement;

import java.util.Set;
import org.commonmark.node.HtmlInline;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Markdown's hands off the TeX between dollar signs. So that prices stay text, an inline
 * formula has no space just inside its signs and no digit just after them.
 */
final class FormulaParser implements InlineContentParserFactory, InlineContentParser {
  @Override
  public Set<Character> getTriggerCharacters() {
    return Set.of('$');
  }

  @Override
  public InlineContentParser create() {
    return this;
  }

  @Override
  public @Nullable ParsedInline tryParse(InlineParserState state) {
    Scanner scanner = state.scanner();
    scanner.next();
    boolean display = scanner.next('$');
    var start = scanner.position();
    skipToDollar(scanner);
    String tex = scanner.getSource(start, scanner.position()).getContent();
    boolean closed =
        display
            ? scanner.next("$$")
            : scanner.next('$') && tex.equals(tex.strip()) && !Character.isDigit(scanner.peek());
    if (!closed || tex.isBlank()) {
      return ParsedInline.none();
    }
    var formula = new HtmlInline();
    String escaped = tex.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    formula.setLiteral(
        "<span class=\"math %s\">%s</span>".formatted(display ? "display" : "inline", escaped));
    return ParsedInline.of(formula, scanner.position());
  }

  private static void skipToDollar(Scanner scanner) {
    while (scanner.hasNext() && scanner.peek() != '$') {
      if (scanner.peek() == '\\') {
        scanner.next();
      }
      scanner.next();
    }
  }
}
