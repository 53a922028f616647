package dev.simpan.server.scoreboard;

import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.util.List;

/**
 * One contestant's results.
 *
 * @param penalty in minutes
 * @param lastMinute when they last solved a problem or gained points
 */
public record BoardRow(
    CourseMember learner,
    List<BoardCell> cells,
    int solved,
    long penalty,
    double score,
    long lastMinute) {
  static BoardRow of(CourseMember learner, List<BoardCell> cells) {
    int solved = 0;
    long penalty = 0;
    double score = 0;
    long lastMinute = 0;
    for (BoardCell cell : cells) {
      solved += cell.solved() ? 1 : 0;
      penalty += cell.penalty();
      score += cell.score();
      lastMinute = Math.max(lastMinute, cell.minute());
    }
    return new BoardRow(learner, cells, solved, penalty, Points.rounded(score), lastMinute);
  }

  boolean covered() {
    return cells.stream().anyMatch(BoardCell::covered);
  }
}
