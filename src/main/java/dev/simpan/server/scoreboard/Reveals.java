package dev.simpan.server.scoreboard;

import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.AssignmentStore;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Uncovers a frozen scoreboard from the bottom up. */
@Singleton
class Reveals {
  private final Scoreboards boards;
  private final AssignmentStore store;
  private final Sql sql;

  Reveals(Scoreboards boards, AssignmentStore store, Sql sql) {
    this.boards = boards;
    this.store = store;
    this.sql = sql;
  }

  /** After the last row the freeze is lifted. */
  void next(Seat by, Assignment assignment) {
    Optional<BoardRow> row = revealable(assignment).ranking().nextToReveal();
    row.ifPresent(
        it ->
            sql.execute(
                "insert into revealed_row (assignment_id, account_id) values (?, ?) on conflict do nothing",
                assignment.id(),
                it.learner().id()));
    if (board(assignment).coveredRows() == 0) {
      store.release(by, assignment.slug(), true);
    }
  }

  void all(Seat by, Assignment assignment) {
    revealable(assignment);
    store.release(by, assignment.slug(), true);
  }

  private Scoreboard revealable(Assignment assignment) {
    Scoreboard board = board(assignment);
    // Lifting an exam's freeze would release the exam.
    if (!assignment.kind().isContest() || !board.revealable()) {
      throw Refusal.conflict("scoreboard.not-revealable");
    }
    return board;
  }

  private Scoreboard board(Assignment assignment) {
    return boards.of(assignment.course(), assignment.id(), Scoreboard.Version.PUBLIC);
  }
}
