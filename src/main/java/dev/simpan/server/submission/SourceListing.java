package dev.simpan.server.submission;

import dev.simpan.core.language.program.SourceMark;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.RawString;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Code as lines of HTML. A template's loop over them cost a third of the busiest page. */
public final class SourceListing {
  private static final HtmlEscaper ESCAPER = new HtmlEscaper(List.of());
  private static final int FREE_LINES = 500;
  private static final int CHARACTERS_PER_FURTHER_LINE = 10;

  private SourceListing() {}

  /** All of the source. Past {@link #affordableLines}, only a marked line gets its number. */
  static RawString of(String source, List<SourceMark> marks) {
    return of(
        source,
        "L",
        marks.stream()
            .collect(Collectors.toMap(SourceMark::line, mark -> "faulty", (one, same) -> one)));
  }

  /**
   * The same with any marks.
   *
   * @param prefix stands before a line's number in its id
   * @param marked the style sheet's class of each line that has one
   */
  public static RawString of(String source, String prefix, Map<Integer, String> marked) {
    int numbered = affordableLines(source.length());
    var html = new StringBuilder();
    int number = 0;
    for (var lines = source.lines().iterator(); lines.hasNext(); ) {
      String text = escape(lines.next());
      String style = marked.get(++number);
      if (style != null) {
        html.append(
            "<span id=\""
                + prefix
                + number
                + "\" class=\""
                + style
                + "\" data-line=\""
                + number
                + "\">");
        html.append(text).append("\n</span>");
      } else if (number <= numbered) {
        html.append("<span id=\"" + prefix + number + "\">").append(text).append("\n</span>");
      } else {
        html.append(text).append('\n');
      }
    }
    return new RawString(html.toString());
  }

  /** The rows of a table. They have no end tags, which HTML allows. */
  static RawString of(List<SourceDiff.Line> lines) {
    var html = new StringBuilder();
    for (SourceDiff.Line line : lines) {
      html.append("<tr class=\"").append(line.kind()).append("\">");
      html.append("<td>").append(line.older() > 0 ? line.older() : "");
      html.append("<td>").append(line.newer() > 0 ? line.newer() : "");
      String text = escape(line.text());
      html.append(
          switch (line.kind()) {
            case REMOVED -> "<td>−<td><del>" + text + "</del>";
            case ADDED -> "<td>+<td><ins>" + text + "</ins>";
            case KEPT -> "<td><td>" + text;
            case GAP -> "<td><td>⋯";
          });
    }
    return new RawString(html.toString());
  }

  /**
   * How many lines may have markup of their own while the page stays a small multiple of its text.
   * Real programs have fewer, but one that is padded with line breaks has not.
   */
  public static int affordableLines(int characters) {
    return FREE_LINES + characters / CHARACTERS_PER_FURTHER_LINE;
  }

  private static String escape(String text) {
    return ESCAPER.map(text, null);
  }
}
