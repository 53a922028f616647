package dev.simpan.server.parts;

import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The {@code testlib.h} that an admin has given the server, for packages that bring none. */
@Singleton
@Transactional
public class TestlibCopy {
  private final Sql sql;
  private final Blobs blobs;

  TestlibCopy(Sql sql, Blobs blobs) {
    this.sql = sql;
    this.blobs = blobs;
  }

  public boolean exists() {
    return hash().isPresent();
  }

  public Optional<Path> file() throws IOException {
    Optional<String> hash = hash();
    return hash.isEmpty() ? Optional.empty() : Optional.of(blobs.file(hash.get()));
  }

  /** Problems keep the copy that they were made with, so no verdict changes. */
  public void replace(Path sent) {
    String text =
        SmallFile.read(sent)
            .filter(Testlib::isHeader)
            .orElseThrow(() -> Refusal.invalid("import.not-testlib"));
    List<String> old = hash().stream().toList();
    sql.execute("update installation set testlib = ?", blobs.store(text));
    blobs.release(old);
  }

  private Optional<String> hash() {
    return sql.first(
        "select testlib from installation where testlib is not null", row -> row.getString(1));
  }
}
