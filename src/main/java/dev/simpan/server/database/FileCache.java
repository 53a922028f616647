package dev.simpan.server.database;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.sandbox.host.FullDisk;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Blobs as files on this node's disk. Anyone may delete them, so each is looked at before every
 * use, and fetched again if it is not whole. A file's modification time is that of its last use.
 */
@Singleton
public class FileCache {
  /** A page is done with a file by then, so it needs no lease. */
  private static final Duration BRIEF_USE = Duration.ofSeconds(15);

  private static final Duration TOUCH_INTERVAL = Duration.ofSeconds(5);
  private static final int SMALL_BYTES = 64 << 10;
  private static final int REMEMBERED_SIZES = 20_000;

  private final Home home;
  private final Set<Lease> leases = ConcurrentHashMap.newKeySet();
  private final Cache<String, Long> sizes =
      Caffeine.newBuilder().maximumSize(REMEMBERED_SIZES).build();

  private record Entry(Path file, long size, Instant used) {}

  FileCache(Home home) {
    this.home = home;
  }

  /** Until it is closed, no file that is used from now on is trimmed. */
  public Lease lease() {
    var lease = new Lease();
    leases.add(lease);
    return lease;
  }

  /**
   * Deletes the files that have lain unused longest, down to this size or until the disk has room.
   */
  public void trim(long maxBytes) throws IOException {
    Instant inUseSince =
        leases.stream()
            .map(lease -> lease.since)
            .reduce(Instant.now(), ObjectUtils::min)
            .minus(BRIEF_USE);
    List<Entry> entries = entries();
    long total = entries.stream().mapToLong(Entry::size).sum();
    for (Entry entry : entries) {
      if (total <= maxBytes && !FullDisk.isNear(home.cache())) {
        return;
      }
      if (deleteIfUnused(entry.file(), inUseSince)) {
        total -= entry.size();
      }
    }
  }

  Path folder() {
    return home.cache();
  }

  /** Sees that a file below {@link #folder} holds the blob. */
  void provide(Path file, String hash, Blobs blobs) throws IOException {
    if (isWhole(file, hash)) {
      return;
    }
    long size = blobs.size(hash);
    try (var scratch = home.newScratch()) {
      if (size > SMALL_BYTES) {
        FullDisk.requireRoom(scratch.path(), size);
      }
      Path partial = scratch.path().resolve(hash);
      blobs.copy(hash, partial);
      moveIn(partial, file);
    }
    sizes.put(hash, size);
  }

  /** Only a size that this process has not seen yet costs a reading of the file. */
  private boolean isWhole(Path file, String hash) throws IOException {
    try {
      Long size = touch(file).size();
      if (size.equals(sizes.getIfPresent(hash))) {
        return true;
      }
      if (!Sha256.ofFile(file).equals(hash)) {
        return false;
      }
      sizes.put(hash, size);
      return true;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  private synchronized Entry touch(Path file) throws IOException {
    Entry entry = entry(file);
    Instant now = Instant.now();
    if (entry.used().plus(TOUCH_INTERVAL).isBefore(now)) {
      Files.setLastModifiedTime(file, FileTime.from(now));
    }
    return entry;
  }

  private synchronized void moveIn(Path partial, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private synchronized boolean deleteIfUnused(Path file, Instant inUseSince) throws IOException {
    try {
      if (entry(file).used().isAfter(inUseSince)) {
        return false;
      }
      for (Path emptied = file;
          !emptied.equals(home.cache());
          emptied = requireNonNull(emptied.getParent())) {
        Files.delete(emptied);
      }
    } catch (DirectoryNotEmptyException | NoSuchFileException e) {
      // The folders above stay while they hold other files.
    }
    return true;
  }

  /** The least recently used first. */
  private List<Entry> entries() throws IOException {
    var entries = new ArrayList<Entry>();
    Files.walkFileTree(
        home.cache(),
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            entries.add(entry(file, attributes));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException vanished) {
            return FileVisitResult.CONTINUE;
          }
        });
    entries.sort(Comparator.comparing(Entry::used));
    return entries;
  }

  private static Entry entry(Path file) throws IOException {
    return entry(file, Files.readAttributes(file, BasicFileAttributes.class));
  }

  private static Entry entry(Path file, BasicFileAttributes attributes) {
    return new Entry(file, attributes.size(), attributes.lastModifiedTime().toInstant());
  }

  /** Held by a task while it runs. */
  public final class Lease implements AutoCloseable {
    private final Instant since = Instant.now();

    private Lease() {}

    @Override
    public void close() {
      leases.remove(this);
    }
  }
}
