package dev.simpan.core.problem.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Writes a statement's HTML as LaTeX, the only kind that the legacy form knows. */
final class LatexExport {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\{}$&#%_~^<>|]");
  private static final Map<String, String> SPELLED =
      Map.of(
          "\\",
          "\\textbackslash{}",
          "~",
          "\\textasciitilde{}",
          "^",
          "\\textasciicircum{}",
          "<",
          "\\textless{}",
          ">",
          "\\textgreater{}",
          "|",
          "\\textbar{}");
  private static final int MAX_DEPTH = 50;

  private LatexExport() {}

  static String title(String title) {
    return "\\problemname{" + escaped(title) + "}\n\n";
  }

  static String of(String html) {
    return inside(Jsoup.parseBodyFragment(html).body(), 0).replaceAll("\n\\s*\n", "\n\n").strip()
        + "\n";
  }

  private static String inside(Element element, int depth) {
    var latex = new StringBuilder();
    for (Node node : element.childNodes()) {
      if (node instanceof TextNode text) {
        latex.append(escaped(text.text()));
      } else if (node instanceof Element child) {
        latex.append(depth < MAX_DEPTH ? of(child, depth + 1) : escaped(child.text()));
      }
    }
    return latex.toString();
  }

  private static String of(Element element, int depth) {
    if (element.hasClass("math")) {
      String formula = element.wholeText().strip();
      return element.hasClass("display") ? "\\[" + formula + "\\]" : "$" + formula + "$";
    }
    return switch (element.tagName()) {
      case "h1", "h2", "h3", "h4", "h5", "h6" ->
          "\n\n\\section*{" + inside(element, depth) + "}\n\n";
      case "p", "div", "blockquote", "section" -> "\n\n" + inside(element, depth) + "\n\n";
      case "br" -> "\n\n";
      case "b", "strong" -> "\\textbf{" + inside(element, depth) + "}";
      case "i", "em" -> "\\emph{" + inside(element, depth) + "}";
      case "code", "kbd", "samp" -> "\\texttt{" + inside(element, depth) + "}";
      case "sup", "sub" ->
          "\\text"
              + (element.tagName().equals("sup") ? "super" : "sub")
              + "script{"
              + inside(element, depth)
              + "}";
      case "pre" -> environment("verbatim", "\n" + element.wholeText().stripTrailing());
      case "ul" -> environment("itemize", inside(element, depth));
      case "ol" -> environment("enumerate", inside(element, depth));
      case "li" -> "\n\\item{} " + inside(element, depth).strip();
      case "img" ->
          "\\includegraphics[width=0.6\\textwidth]{"
              + URLDecoder.decode(element.attr("src"), UTF_8)
              + "}";
      case "table" -> table(element, depth);
      default -> inside(element, depth);
    };
  }

  private static String table(Element table, int depth) {
    List<Element> rows = table.select("> tr, > * > tr");
    int columns = rows.stream().mapToInt(Element::childrenSize).max().orElse(1);
    String body =
        rows.stream()
            .map(
                row ->
                    row.children().stream()
                        .map(cell -> inside(cell, depth).strip().replace("\n", " "))
                        .collect(Collectors.joining(" & ", "\n", " \\\\")))
            .collect(Collectors.joining());
    return environment("tabular", "{" + "l".repeat(columns) + "}" + body);
  }

  private static String environment(String name, String body) {
    return "\n\n\\begin{" + name + "}" + body + "\n\\end{" + name + "}\n\n";
  }

  private static String escaped(String text) {
    return SPECIAL
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    SPELLED.getOrDefault(found.group(), "\\" + found.group())));
  }
}
