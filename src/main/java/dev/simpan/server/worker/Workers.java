package dev.simpan.server.worker;

import dev.simpan.core.sandbox.HostReport;
import dev.simpan.server.database.DatabaseException;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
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
@Singleton
public class Workers {
  static final Duration RENEWAL = Duration.ofSeconds(5);

  private static final Logger LOG = Logger.getLogger(Workers.class);
  private static final String ALIVE = "seen_at > now() - interval '15 seconds'";

  private final Sql sql;
  private final String ownId = UUID.randomUUID().toString();

  Workers(Sql sql) {
    this.sql = sql;
  }

  public record Entry(String host, int slots, Instant startedAt, HostReport sandbox) {}

  List<Entry> alive() {
    return sql.list(
        "select host, slots, started_at, sandbox from worker where "
            + ALIVE
            + " order by started_at",
        row ->
            new Entry(
                row.getString(1),
                row.getInt(2),
                row.getTimestamp(3).toInstant(),
                StoredJson.read(row.getString(4), HostReport.class)));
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
          StoredJson.write(sandbox));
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
