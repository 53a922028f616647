package dev.simpan.server.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.classroom.ExcelCsv;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.stream.Stream;

/** A scoreboard as a file for a spreadsheet. */
final class BoardSheet {
  private BoardSheet() {}

  /** The page shows no sections, so only staff get those. */
  static void write(Scoreboard board, boolean forStaff, UiLanguage uiLanguage, OutputStream out)
      throws IOException {
    var text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    var csv = ExcelCsv.begin(text);
    ContestRanking ranking = board.ranking();
    var headings = new ArrayList<String>();
    Stream.of(
            "scoreboard.rank",
            "account.username",
            "account.display-name",
            "member.section",
            "scoreboard.solved",
            "scoreboard.penalty",
            "grade.score")
        .map(uiLanguage::say)
        .forEach(headings::add);
    for (AssignedProblem problem : ranking.problems()) {
      String label = board.assignment().label(problem);
      Stream.of(
              "scoreboard.minute-of",
              "scoreboard.rejected-of",
              "scoreboard.pending-of",
              "scoreboard.score-of")
          .forEach(key -> headings.add(uiLanguage.say(key, label)));
    }
    csv.add(headings);
    for (int place = 0; place < ranking.rows().size(); place++) {
      BoardRow row = ranking.rows().get(place);
      CourseMember learner = row.learner();
      Stream<Object> totals =
          Stream.of(
              ranking.ranks().get(place),
              learner.username(),
              learner.name(),
              forStaff ? learner.section() : "",
              row.solved(),
              row.penalty(),
              Points.text(row.score()));
      csv.add(
          Stream.concat(totals, row.cells().stream().flatMap(BoardSheet::figures))
              .map(String::valueOf)
              .toList());
    }
    text.flush();
  }

  private static Stream<Object> figures(BoardCell cell) {
    return Stream.of(
        cell.solved() ? cell.minute() : "",
        cell.rejected(),
        cell.pending(),
        Points.text(cell.score()));
  }
}
