package dev.simpan.server.scoreboard;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The templates of scoreboards. */
@CheckedTemplate(basePath = "scoreboard")
final class ScoreboardTemplates {
  private ScoreboardTemplates() {}

  static native TemplateInstance show(ScoreboardPages.Display display);

  /** The table's caption, head and foot. */
  static native TemplateInstance frame(Scoreboard board, int rowsShown);

  /** A row without its rank. */
  static native TemplateInstance cells(BoardRow row, boolean byPoints);
}
