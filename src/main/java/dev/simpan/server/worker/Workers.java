package dev.simpan.server.worker;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.sandbox.HostReport;
import dev.simpan.server.database.DatabaseException;
import dev.simpan.server.database.Sql;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jboss.logging.Logger;

/** The register of the nodes that judge, this one among them. */
@Named
@Singleton
public class Workers {
  static final Duration RENEWAL = Duration.ofSeconds(5);

  private static final Logger LOG = Logger.getLogger(Workers.class);
  private static final String ALIVE = "seen_at > now() - interval '15 seconds'";

  private final Sql sql;
  private final String ownId = UUID.randomUUID().toString();
  private final Cache<String, Boolean> lastReading =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

  Workers(Sql sql) {
    this.sql = sql;
  }

  public record Entry(
      String host, int slots, Instant startedAt, Instant seenAt, HostReport sandbox) {}

  List<Entry> alive() {
    return where(ALIVE + " order by started_at");
  }

  /** The last few that ended without leaving. */
  List<Entry> silent() {
    return where(
        "not " + ALIVE + " and seen_at > now() - interval '1 day' order by seen_at desc limit 5");
  }

  /** For the pages that wait, which share one reading a second. */
  public boolean anyJudging() {
    return lastReading.get(
        "select from worker where slots > 0 and " + ALIVE,
        query -> sql.first(query, row -> true).isPresent());
  }

  private List<Entry> where(String condition) {
    return sql.list(
        "select host, slots, started_at, seen_at, sandbox from worker where " + condition,
        row ->
            new Entry(
                row.getString(1),
                row.getInt(2),
                row.getTimestamp(3).toInstant(),
                row.getTimestamp(4).toInstant(),
                StoredHostReport.FORMAT.read(row.getString(5))));
  }

  void renew(int slots, HostReport sandbox) {
    try {
      String host = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
      sql.execute(
          """
          insert into worker (id, host, slots, sandbox) values (?, ?, ?, ?)
          on conflict (id) do update
            set seen_at = now(), slots = excluded.slots, sandbox = excluded.sandbox
          """,
          ownId,
          host,
          slots,
          StoredHostReport.FORMAT.write(sandbox));
    } catch (DatabaseException | IOException e) {
      LOG.debug("Could not renew this worker's entry; the next try may", e);
    }
  }

  void leave() {
    try {
      sql.execute("delete from worker where id = ? or not " + ALIVE, ownId);
    } catch (DatabaseException e) {
      LOG.debug("Could not remove this worker's entry, so it runs out by itself", e);
    }
  }
}
