package dev.simpan.server.queue;

import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Counts the failures of taken tasks, and puts them back. db-scheduler can only add a failure or
 * forget them all.
 */
@Singleton
public class Claims {
  private static final String THIS_CLAIM = "task_name = ? and task_instance = ? and version = ?";

  private final Sql sql;

  Claims(Sql sql) {
    this.sql = sql;
  }

  /** A claim whose worker has not been heard of since the last heartbeat. */
  public record Silent(Claim claim, Instant lastHeartbeat) {}

  /** Puts the task back, unless the claim is outdated. */
  @Transactional
  public void release(Task task, Claim claim, int failures, Instant due) {
    int released =
        sql.execute(
            """
            update %s set picked = false, picked_by = null, last_heartbeat = null,
              version = version + 1, consecutive_failures = ?, execution_time = ?
            where %s
            """
                .formatted(claim.type().lane().table(), THIS_CLAIM),
            failures,
            Timestamp.from(due),
            claim.type().name(),
            claim.instanceId(),
            claim.version());
    if (released > 0) {
      task.requeued(claim.subject());
    }
  }

  /** Counts a failure before the run, which stays counted if the worker dies. */
  public void chargeInAdvance(Claim claim) {
    sql.execute(
        "update %s set consecutive_failures = ? where %s"
            .formatted(claim.type().lane().table(), THIS_CLAIM),
        claim.failures() + 1,
        claim.type().name(),
        claim.instanceId(),
        claim.version());
  }

  /** The claims on tasks of these types that have had no heartbeat for so long. */
  public List<Silent> silentFor(Duration silence, Collection<TaskType> types) {
    var silent = new ArrayList<Silent>();
    for (Lane lane : Lane.values()) {
      sql.list(
              "select * from %s where picked and last_heartbeat < now() - ? * interval '1 s'"
                  .formatted(lane.table()),
              row -> read(row, types),
              silence.toSeconds())
          .forEach(found -> found.ifPresent(silent::add));
    }
    return silent;
  }

  private static Optional<Silent> read(ResultSet row, Collection<TaskType> types)
      throws SQLException {
    for (TaskType type : types) {
      if (type.name().equals(row.getString("task_name"))) {
        var claim =
            new Claim(
                type,
                row.getString("task_instance"),
                row.getLong("version"),
                row.getInt("consecutive_failures"),
                row.getTimestamp("execution_time").toInstant());
        return Optional.of(new Silent(claim, row.getTimestamp("last_heartbeat").toInstant()));
      }
    }
    return Optional.empty();
  }
}
