package dev.simpan.server.scoreboard;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.web.Pages;
import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A scoreboard as HTML at one moment. It knows in which edition each row last changed, so a page is
 * sent only those rows, and works the ranks out from which of them tie.
 *
 * @param series tells this run of editions from one of another node, or with other columns
 * @param gone the edition in which a row left the board, by its account's id
 */
record BoardEdition(
    String series,
    long number,
    Scoreboard board,
    String frame,
    List<Line> lines,
    Map<Long, Long> gone,
    Map<Long, String> patches) {
  /** Keeps a page under a megabyte. */
  private static final int MAX_CELLS = 20_000;

  /** Past this, a page fetches the whole board, at a moment of its own. */
  private static final int MAX_PATCH_LENGTH = 40_000;

  private static final int SERIES_LENGTH = 8;

  record Line(BoardRow row, int rank, boolean tied, String cells, long changedIn) {
    String html(int place) {
      return "<tr id=\"r%d\" data-place=\"%d\"%s><td>%d</td>%s</tr>"
          .formatted(row.learner().id(), place, tied ? " data-tied" : "", rank, cells);
    }
  }

  static BoardEdition first(Scoreboard board, UiLanguage uiLanguage) {
    return new BoardEdition(
            RandomSecrets.random(SERIES_LENGTH), 0, board, "", List.of(), Map.of(), Map.of())
        .following(board, uiLanguage);
  }

  String name() {
    return series + "/" + number;
  }

  /** It has the same number, if nothing that it shows has changed. */
  @SuppressWarnings("ReferenceEquality") // A board that was kept need not be compared row by row.
  BoardEdition next(Scoreboard newer, UiLanguage uiLanguage) {
    return newer == board ? this : following(newer, uiLanguage);
  }

  private BoardEdition following(Scoreboard newer, UiLanguage uiLanguage) {
    ContestRanking ranking = newer.ranking();
    if (ranking.byPoints() != board.ranking().byPoints()
        || ranking.problems().size() != board.ranking().problems().size()) {
      return first(newer, uiLanguage);
    }
    Map<Long, Line> before = new HashMap<>();
    lines.forEach(line -> before.put(line.row().learner().id(), line));
    int count = Math.min(ranking.rows().size(), MAX_CELLS / (ranking.problems().size() + 3));
    var newLines = new ArrayList<Line>();
    var newGone = new HashMap<>(gone);
    for (int place = 0; place < count; place++) {
      BoardRow row = ranking.rows().get(place);
      int rank = ranking.ranks().get(place);
      boolean tied = rank <= place;
      Line old = before.remove(row.learner().id());
      newGone.remove(row.learner().id());
      newLines.add(
          old != null && old.row().equals(row)
              ? new Line(
                  row, rank, tied, old.cells(), old.tied() == tied ? old.changedIn() : number + 1)
              : new Line(
                  row,
                  rank,
                  tied,
                  Pages.part(ScoreboardTemplates.cells(row, ranking.byPoints()), uiLanguage)
                      .strip(),
                  number + 1));
    }
    before.keySet().forEach(id -> newGone.put(id, number + 1));
    String newFrame = Pages.part(ScoreboardTemplates.frame(newer, count), uiLanguage);
    return newLines.equals(lines) && newFrame.equals(frame)
        ? new BoardEdition(series, number, newer, frame, lines, gone, patches)
        : new BoardEdition(
            series, number + 1, newer, newFrame, newLines, newGone, new ConcurrentHashMap<>());
  }

  /** All of it, as the content of a table. */
  RawString table() {
    return new RawString(frame + rowsSince(0));
  }

  /** What turns an earlier edition into this one. Its watchers share the text. */
  String patch(String theirSeries, long theirs) {
    return patches.computeIfAbsent(
        series.equals(theirSeries) && theirs > 0 && theirs <= number ? theirs : 0,
        from -> {
          String rows = from == 0 ? "" : rowsSince(from);
          String left =
              gone.entrySet().stream()
                  .filter(row -> row.getValue() > from)
                  .map(row -> "r" + row.getKey())
                  .collect(Collectors.joining(" "));
          return from == 0 || rows.length() + left.length() > MAX_PATCH_LENGTH
              ? "<template data-series=\"%s\" data-to=\"%d\"></template>".formatted(series, number)
              : "<template data-series=\"%s\" data-from=\"%d\" data-to=\"%d\" data-gone=\"%s\"><table>%s</table></template>"
                  .formatted(series, from, number, left, frame + rows);
        });
  }

  private String rowsSince(long edition) {
    return IntStream.range(0, lines.size())
        .filter(place -> lines.get(place).changedIn() > edition)
        .mapToObj(place -> lines.get(place).html(place))
        .collect(Collectors.joining("", "<tbody>", "</tbody>"));
  }
}
