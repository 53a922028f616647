package dev.simpan.server.assignment;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;

/**
 * When one learner's submissions count. Each bound belongs to the time that counts.
 *
 * @param closesAt the end of the late window, or else the deadline
 */
public record LearnerTimes(Instant opensAt, Instant dueAt, Instant closesAt) {
  /** What becomes of a submission that is received now. */
  public enum Phase {
    UPCOMING,
    OPEN,
    LATE,
    CLOSED
  }

  /** From a row of {@code learner_time}. */
  static LearnerTimes read(ResultSet row) throws SQLException {
    return new LearnerTimes(
        row.getTimestamp("opens_at").toInstant(),
        row.getTimestamp("due_at").toInstant(),
        row.getTimestamp("closes_at").toInstant());
  }

  public Phase at(Instant now) {
    if (now.isBefore(opensAt)) {
      return Phase.UPCOMING;
    }
    if (now.isAfter(closesAt)) {
      return Phase.CLOSED;
    }
    return now.isAfter(dueAt) ? Phase.LATE : Phase.OPEN;
  }

  public boolean hasLateWindow() {
    return closesAt.isAfter(dueAt);
  }
}
