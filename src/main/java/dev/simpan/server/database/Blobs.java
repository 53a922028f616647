package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.text.SafeText;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** Files in Postgres, each stored once under its SHA-256 and moved one chunk at a time. */
@Singleton
public class Blobs {
  private static final int CHUNK_BYTES = 256 * 1024;
  private static final int EXCERPT_BYTES = 64 * 1024;

  private final Sql sql;
  private final FileCache cache;

  Blobs(Sql sql, FileCache cache) {
    this.sql = sql;
    this.cache = cache;
  }

  /** Files that are known by their hashes, and not stored yet. */
  public static final class Batch {
    /** In order of hash, so that two batches with files in common cannot deadlock. */
    private final Map<String, Path> files = new TreeMap<>();

    /** Adds every file below a folder, and gives the hash for each path. */
    public Map<String, String> addTree(Path folder) throws IOException {
      var hashes = new TreeMap<String, String>();
      try (var tree = Files.walk(folder)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          hashes.put(folder.relativize(file).toString(), add(file));
        }
      }
      return hashes;
    }

    /** Gives the file's hash. */
    public String add(Path file) throws IOException {
      String hash = Sha256.ofFile(file);
      files.put(hash, file);
      return hash;
    }
  }

  /**
   * The rows that refer to these files must be written in the same transaction, or {@link #release}
   * could take the files first.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public void store(Batch batch) {
    try {
      for (var file : batch.files.entrySet()) {
        store(file.getKey(), Files.size(file.getValue()), ByteSource.of(file.getValue()));
      }
    } catch (IOException e) {
      // Only an unchecked exception rolls the transaction back.
      throw new UncheckedIOException(e);
    }
  }

  /** As {@link #store(Batch)}, for one text. Gives its hash. */
  @Transactional(Transactional.TxType.MANDATORY)
  public String store(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    String hash = DigestUtils.sha256Hex(bytes);
    try {
      store(hash, bytes.length, () -> new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return hash;
  }

  private void store(String hash, long size, ByteSource content) throws IOException {
    while (sql.execute(
            "insert into blob (hash, size) values (?, ?) on conflict do nothing", hash, size)
        == 0) {
      if (sql.first("select 1 from blob where hash = ? for key share", row -> 1, hash)
          .isPresent()) {
        return;
      }
    }
    try (var bytes = content.open()) {
      for (int number = 0; (long) number * CHUNK_BYTES < size; number++) {
        byte[] chunk = bytes.readNBytes(CHUNK_BYTES);
        sql.execute("insert into blob_chunk values (?, ?, ?)", hash, number, chunk);
      }
    }
  }

  /** Deletes those of the blobs that no row refers to. */
  public void release(Collection<String> hashes) {
    sql.execute("select release_blobs(?)", (Object) hashes.toArray(String[]::new));
  }

  public void copy(String hash, OutputStream target) throws IOException {
    long left = size(hash);
    for (int number = 0; left > 0; number++) {
      byte[] chunk = chunk(hash, number).orElseThrow();
      target.write(chunk);
      left -= chunk.length;
    }
  }

  public void copy(String hash, Path newFile) throws IOException {
    Files.createDirectories(newFile.getParent());
    try (var target =
        FileChannel.open(newFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      copy(hash, Channels.newOutputStream(target));
      // After a power cut, a cached answer that is cut short would fail right programs.
      target.force(false);
    }
  }

  /** Writes each blob at its path below a new folder. */
  public void copyTree(Map<String, String> hashesByPath, Path folder) throws IOException {
    for (var entry : hashesByPath.entrySet()) {
      copy(entry.getValue(), placeIn(folder, entry.getKey()));
    }
  }

  private static Path placeIn(Path folder, String storedPath) throws IOException {
    Path file = folder.resolve(storedPath).normalize();
    if (!file.startsWith(folder)) {
      throw new IOException("A stored path leaves its package: " + storedPath);
    }
    return file;
  }

  /** The start of a blob as text, for a page. */
  public Excerpt excerpt(String hash) {
    return excerpt(hash, EXCERPT_BYTES);
  }

  public Excerpt excerpt(String hash, int maxBytes) {
    var start = new ByteArrayOutputStream();
    for (int number = 0;
        start.size() == number * CHUNK_BYTES && start.size() <= maxBytes;
        number++) {
      chunk(hash, number).ifPresent(start::writeBytes);
    }
    return new Excerpt(SafeText.of(start.toByteArray(), maxBytes), start.size() > maxBytes);
  }

  /** The blob as a file in this node's cache. Nobody may change it. */
  public Path file(String hash) throws IOException {
    Path file = cache.folder().resolve("blobs").resolve(hash);
    cache.provide(file, hash, this);
    return file;
  }

  public Path file(String hash, Batch unstored) throws IOException {
    Path known = unstored.files.get(hash);
    return known != null ? known : file(hash);
  }

  /** A folder in this node's cache with each blob at its path. Only equal trees may share a key. */
  public Path tree(String key, Map<String, String> hashesByPath) throws IOException {
    Path folder = cache.folder().resolve("packages").resolve(key);
    for (var entry : hashesByPath.entrySet()) {
      cache.provide(placeIn(folder, entry.getKey()), entry.getValue(), this);
    }
    return folder;
  }

  /** The size of each of these that is stored. */
  public Map<String, Long> sizes(Collection<String> hashes) {
    return sql
        .list(
            "select hash, size from blob where hash = any(?::text[])",
            row -> Map.entry(row.getString(1), row.getLong(2)),
            (Object) hashes.toArray(String[]::new))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  long size(String hash) {
    return sql.number("select size from blob where hash = ?", hash);
  }

  private Optional<byte[]> chunk(String hash, int number) {
    return sql.first(
        "select bytes from blob_chunk where hash = ? and number = ?",
        row -> row.getBytes(1),
        hash,
        number);
  }

  /** Text, and whether the file goes on after it. */
  public record Excerpt(String text, boolean cut) {}
}
