package dev.simpan.server.scoreboard;

import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.access.ScoreboardSight;
import dev.simpan.server.assignment.Assignment;

/**
 * A ranking as one kind of viewer sees it.
 *
 * @param frozen whether results are hidden from them
 * @param lastRevealed the account whose row was uncovered last, or 0
 */
public record Scoreboard(
    Assignment assignment,
    ExamAccess.Span span,
    ContestRanking ranking,
    boolean frozen,
    long lastRevealed) {
  /** Which of a contest's boards a viewer gets. */
  public enum Version {
    /** With no problems, for one to whom it has not opened. */
    BLANK,
    PUBLIC,

    /** Through a freeze. */
    STAFF;

    /** Staff ask for the public one to put it on a wall. */
    static Version of(ScoreboardSight sight, boolean asPublic) {
      if (!sight.open()) {
        return BLANK;
      }
      return sight.isForStaff() && !asPublic ? STAFF : PUBLIC;
    }
  }

  public boolean revealable() {
    return frozen && span.over();
  }

  public long coveredRows() {
    return ranking.rows().stream().filter(BoardRow::covered).count();
  }
}
