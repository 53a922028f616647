package dev.simpan.server.submission;

import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.RawString;
import java.util.List;

/** A source as lines of HTML. A template's loop over them cost a third of the busiest page. */
final class SourceListing {
  private static final HtmlEscaper ESCAPER = new HtmlEscaper(List.of());

  private SourceListing() {}

  static RawString of(Report report) {
    var html = new StringBuilder();
    int number = 0;
    for (String line : report.source().text().lines().toList()) {
      html.append("<span id=\"L").append(++number);
      html.append(report.marked(number) ? "\" class=\"faulty\">" : "\">");
      html.append(ESCAPER.map(line, null)).append("\n</span>");
    }
    return new RawString(html.toString());
  }
}
