package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.config.StartupException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A whole database in one zip: {@code pg_dump}'s custom format, which is one consistent snapshot,
 * and a manifest with its checksum. {@code pg_restore} alone would not notice every damage.
 */
public final class Backup {
  private static final int FORMAT = 1;
  private static final String DUMP = "database.dump";
  private static final String MANIFEST = "manifest.json";
  private static final int MAX_MANIFEST_BYTES = 4096;

  private final Path file;

  private record Manifest(int format, String sha256) {}

  private Backup(Path file) {
    this.file = file;
  }

  /** Writes beside the file and moves it in, so that a failure leaves an older backup whole. */
  public static void write(DatabaseLogin login, Path file)
      throws StartupException, IOException, InterruptedException {
    try (var partial = new PartialFile(file);
        var dump = new PostgresClient(login, "pg_dump", "--format=custom", "--compress=1");
        var zip = new ZipOutputStream(new BufferedOutputStream(partial.output()))) {
      // pg_dump has compressed it.
      zip.setLevel(Deflater.NO_COMPRESSION);
      zip.putNextEntry(new ZipEntry(DUMP));
      var digest = DigestUtils.getSha256Digest();
      new DigestInputStream(dump.output(), digest).transferTo(zip);
      dump.await();
      zip.putNextEntry(new ZipEntry(MANIFEST));
      var manifest = new Manifest(FORMAT, HexFormat.of().formatHex(digest.digest()));
      zip.write(PlainJson.write(manifest).getBytes(UTF_8));
      zip.finish();
      zip.flush();
      partial.complete();
    }
  }

  /** Reads the whole file, and refuses one that is not exactly as it was written. */
  public static Backup open(Path file) throws StartupException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new StartupException("backup.unreadable", file);
    }
    try (var zip = new ZipFile(file.toFile())) {
      String json = new String(entry(zip, MANIFEST).readNBytes(MAX_MANIFEST_BYTES), UTF_8);
      Manifest manifest = PlainJson.read(json, Manifest.class);
      if (manifest.format() > FORMAT) {
        throw new StartupException("backup.newer", file);
      }
      if (!DigestUtils.sha256Hex(entry(zip, DUMP)).equals(manifest.sha256())) {
        throw new IOException("wrong checksum");
      }
      return new Backup(file);
    } catch (IOException | UncheckedIOException e) {
      throw new StartupException("backup.damaged", file);
    }
  }

  /** All of it or nothing, into an empty database. The next start migrates an older one. */
  public void restoreInto(DatabaseLogin login)
      throws StartupException, IOException, InterruptedException {
    String tables = "select count(*) from pg_tables where schemaname = current_schema()";
    if (Sql.connecting(login).number(tables) > 0) {
      throw new StartupException("backup.not-empty");
    }
    try (var restore =
        new PostgresClient(login, "pg_restore", "--single-transaction", "--no-owner", "--no-acl")) {
      try (var zip = new ZipFile(file.toFile());
          var target = restore.input()) {
        entry(zip, DUMP).transferTo(target);
      } finally {
        // If it stopped early, its own error says more than the broken pipe.
        restore.await();
      }
    }
  }

  private static InputStream entry(ZipFile zip, String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new IOException("no " + name);
    }
    return zip.getInputStream(entry);
  }
}
