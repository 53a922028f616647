package dev.simpan.server.explanation;

import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.stream.Stream;

/** Tells when nobody is waiting for the judge. */
@Singleton
class IdleCheck {
  /** One submission is often followed by the next, and the waiting JVMs are being replaced. */
  private static final Duration QUIET = Duration.ofSeconds(5);

  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final Sql sql;

  IdleCheck(Sql sql) {
    this.sql = sql;
  }

  /** Whether the judge is idle, or is after a pause. The pause keeps a caller from spinning. */
  boolean awaitBriefly() throws InterruptedException {
    if (isIdle()) {
      return true;
    }
    Thread.sleep(PAUSE.toMillis());
    return isIdle();
  }

  private boolean isIdle() {
    boolean recentVerdict =
        sql.first(
                "select created_at > now() - ? * interval '1 s' from ruling order by id desc limit 1",
                row -> row.getBoolean(1),
                QUIET.toSeconds())
            .orElse(false);
    return !recentVerdict
        && Stream.of(Lane.values()).filter(lane -> lane != Lane.SURVEYS).allMatch(this::isEmpty);
  }

  private boolean isEmpty(Lane lane) {
    return sql.first("select from " + lane.table() + " limit 1", row -> true).isEmpty();
  }
}
