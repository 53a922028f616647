package dev.simpan.core.problem.statement;

import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** CommonMark with tables, footnotes and formulas. Raw HTML passes, for the sanitiser to judge. */
final class Markdown {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), FootnotesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          .customInlineContentParserFactory(new FormulaParser())
          .build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  /** The page puts all samples after the statement. */
  private static final Pattern SAMPLE_COMMAND =
      Pattern.compile("\\{\\{(nextsample|remainingsamples)}}");

  private Markdown() {}

  static String toHtml(String markdown) {
    return RENDERER.render(PARSER.parse(SAMPLE_COMMAND.matcher(markdown).replaceAll("")));
  }
}
