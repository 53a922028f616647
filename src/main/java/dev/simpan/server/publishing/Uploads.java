package dev.simpan.server.publishing;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.change.Upload;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Form;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Keeps sent files in Postgres, where any worker finds them, until their revision is settled. */
@Singleton
class Uploads {
  private static final int MAX_NAME_BYTES = 500;

  private final Sql sql;
  private final Blobs blobs;

  Uploads(Sql sql, Blobs blobs) {
    this.sql = sql;
    this.blobs = blobs;
  }

  /** Call it in the transaction that attaches them. */
  List<Upload> store(List<Form.FilePart> parts) {
    // Hashing a large upload leaves the transaction idle for longer than is usually allowed.
    sql.execute("set local idle_in_transaction_session_timeout = '5min'");
    var batch = new Blobs.Batch();
    var uploads = new ArrayList<Upload>();
    try {
      for (Form.FilePart part : parts) {
        String name = part.fileName().isEmpty() ? (uploads.size() + 1) + ".in" : part.fileName();
        uploads.add(new Upload(SafeText.of(name, MAX_NAME_BYTES), batch.add(part.content())));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    blobs.store(batch);
    return uploads;
  }

  void attach(long revisionId, List<Upload> uploads) {
    sql.execute(
        """
        insert into upload select ?, number, name, hash
        from unnest(?::text[], ?::text[]) with ordinality as sent (name, hash, number)
        """,
        revisionId,
        Sql.column(uploads, Upload::name),
        Sql.column(uploads, Upload::hash));
  }

  List<Upload> of(long revisionId) {
    return sql.list(
        "select name, hash from upload where revision_id = ? order by number",
        row -> new Upload(row.getString(1), row.getString(2)),
        revisionId);
  }

  void release(long revisionId) {
    blobs.release(
        sql.list(
            "delete from upload where revision_id = ? returning hash",
            row -> row.getString(1),
            revisionId));
  }
}
