package dev.simpan.server.assignment;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The times of a section or an extension. A null leaves that time as it would otherwise be. */
public record OwnTimes(@Nullable Instant opensAt, @Nullable Instant dueAt) {
  static final OwnTimes NONE = new OwnTimes(null, null);

  static OwnTimes read(ResultSet row) throws SQLException {
    return new OwnTimes(instant(row, "opens_at"), instant(row, "due_at"));
  }

  static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
    Timestamp time = row.getTimestamp(column);
    return time == null ? null : time.toInstant();
  }

  /** These times, and the others where they leave one open. */
  OwnTimes over(OwnTimes others) {
    return new OwnTimes(
        opensAt != null ? opensAt : others.opensAt, dueAt != null ? dueAt : others.dueAt);
  }

  boolean endsBeforeItStarts() {
    return opensAt != null && dueAt != null && !dueAt.isAfter(opensAt);
  }
}
