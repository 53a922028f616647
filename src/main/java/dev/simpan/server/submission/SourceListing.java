package dev.simpan.server.submission;

import dev.simpan.core.language.program.SourceMark;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.RawString;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Code as lines of HTML. A template's loop over them cost a third of the busiest page. */
final class SourceListing {
  private static final HtmlEscaper ESCAPER = new HtmlEscaper(List.of());
  private static final int FREE_LINES = 500;
  private static final int CHARACTERS_PER_FURTHER_LINE = 10;

  private SourceListing() {}

  /** All of the source. Past {@link #affordableLines}, only a marked line gets its number. */
  static RawString of(String source, List<SourceMark> marks) {
    Set<Integer> marked = marks.stream().map(SourceMark::line).collect(Collectors.toSet());
    int numbered = affordableLines(source.length());
    var html = new StringBuilder();
    int number = 0;
    for (var lines = source.lines().iterator(); lines.hasNext(); ) {
      String text = escape(lines.next());
      if (marked.contains(++number)) {
        html.append("<span id=\"L" + number + "\" class=\"faulty\" data-line=\"" + number + "\">");
        html.append(text).append("\n</span>");
      } else if (number <= numbered) {
        html.append("<span id=\"L" + number + "\">").append(text).append("\n</span>");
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
  static int affordableLines(int characters) {
    return FREE_LINES + characters / CHARACTERS_PER_FURTHER_LINE;
  }

  private static String escape(String text) {
    return ESCAPER.map(text, null);
  }
}
