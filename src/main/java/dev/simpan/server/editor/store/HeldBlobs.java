package dev.simpan.server.editor.store;

import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Collection;

/** Keeps blobs for a while that no row needs, since a page or a job may be about to read them. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class HeldBlobs {
  private final Sql sql;
  private final Blobs blobs;

  HeldBlobs(Sql sql, Blobs blobs) {
    this.sql = sql;
    this.blobs = blobs;
  }

  /** Each call lets go of those whose time is up, so no node needs a timer. */
  public void hold(Collection<String> hashes, Duration time) {
    sql.execute(
        """
        insert into held_blob select distinct hash, now() + ? * interval '1 s' from unnest(?::text[]) hash order by hash
        on conflict (hash) do update set until = greatest(held_blob.until, excluded.until)
        """,
        time.toSeconds(),
        hashes.toArray(String[]::new));
    blobs.release(
        sql.list(
            """
        delete from held_blob where hash in (
          select hash from held_blob where until < now() limit 1000 for update skip locked)
        returning hash
        """,
            row -> row.getString(1)));
  }
}
