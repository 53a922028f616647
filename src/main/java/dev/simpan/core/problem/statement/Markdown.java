package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.SmallFile;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.LinkResult;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/** CommonMark with tables, footnotes and formulas. Raw HTML passes, for the sanitiser to judge. */
final class Markdown {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), FootnotesExtension.create());
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  /** Each can become an object or several in the parser's tree. */
  private static final int MAX_MARKS = 150_000;

  /** For each link, the parser copies its text and visits every bracket that is still open. */
  private static final int MAX_BRACKETS = 25_000;

  private static final int MAX_BRACKETED_LETTERS = 4 << 20;
  private static final Pattern MARK = Pattern.compile("[\\p{Punct}\\n]");

  /** The page puts all samples after the statement. */
  private static final Pattern SAMPLE_COMMAND =
      Pattern.compile("\\{\\{(nextsample|remainingsamples)}}");

  private final OmissionWarnings omissions;
  private final Set<String> labelsUsed = new HashSet<>();
  private int bracketedLetters;

  private Markdown(OmissionWarnings omissions) {
    this.omissions = omissions;
  }

  /** Throws {@link StatementTooLarge} before the time or the memory would grow out of bounds. */
  static String toHtml(String markdown, OmissionWarnings omissions) {
    if (markdown.getBytes(UTF_8).length > SmallFile.MAX_BYTES) {
      throw new StatementTooLarge("package.file-too-large", SmallFile.MAX_BYTES >> 20);
    }
    String source = MarkdownMasks.without(markdown).replaceAll("\r\n?", "\n");
    if (MARK.matcher(source).results().skip(MAX_MARKS).findAny().isPresent()) {
      throw new StatementTooLarge("package.too-many-marks", MAX_MARKS);
    }
    if (source.chars().filter(letter -> letter == '[').count() > MAX_BRACKETS) {
      throw new StatementTooLarge("package.too-many-brackets", MAX_BRACKETS);
    }
    source = SAMPLE_COMMAND.matcher(source).replaceAll("");
    source = TableRows.mask(FormulaParser.mask(source));
    return MarkdownMasks.lift(
        new Markdown(omissions).render(EmphasisMarks.mask(AngleBrackets.mask(source))));
  }

  private String render(String source) {
    var document =
        Parser.builder()
            .linkProcessor((link, scanner, context) -> count(link.text(scanner), link.label()))
            .extensions(EXTENSIONS)
            .customInlineContentParserFactory(new FormulaParser.Factory())
            .build()
            .parse(source);
    document.accept(new Blocks());
    var html = new HtmlBuffer();
    RENDERER.render(document, html);
    return html.toString();
  }

  private @Nullable LinkResult count(String text, @Nullable String label) {
    bracketedLetters += text.length();
    if (bracketedLetters > MAX_BRACKETED_LETTERS) {
      throw new StatementTooLarge("package.too-many-brackets", MAX_BRACKETS);
    }
    labelsUsed.add(key(label == null || label.isEmpty() ? text : label));
    return LinkResult.none();
  }

  private static String key(String label) {
    return label.strip().toLowerCase(Locale.ROOT);
  }

  private final class Blocks extends AbstractVisitor {
    @Override
    public void visit(FencedCodeBlock code) {
      if ("math".equals(code.getInfo())) {
        var formula = new HtmlBlock();
        formula.setLiteral("<p>" + FormulaParser.span("display", code.getLiteral()) + "</p>");
        code.insertBefore(formula);
        code.unlink();
      }
    }

    /** A line such as "[Input]: none" has the form of a link's definition, which is not shown. */
    @Override
    public void visit(LinkReferenceDefinition definition) {
      String address = definition.getDestination();
      if (!labelsUsed.contains(key(definition.getLabel())) && address.matches("[^/#]+")) {
        String title = definition.getTitle() == null ? "" : " (" + definition.getTitle() + ")";
        var line = new Paragraph();
        line.appendChild(new Text("[" + definition.getLabel() + "]: " + address + title));
        definition.insertBefore(line);
      }
    }

    @Override
    public void visit(CustomBlock block) {
      if (block instanceof FootnoteDefinition note
          && !labelsUsed.contains(key("^" + note.getLabel()))) {
        omissions.add("package.footnote-unused", "[^" + note.getLabel() + "]");
      }
      visitChildren(block);
    }
  }
}
