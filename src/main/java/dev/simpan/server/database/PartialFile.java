package dev.simpan.server.database;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/**
 * A file that takes its name only once it is whole. Ctrl-C deletes it. After {@code kill -9} the
 * next one in that folder does, and knows it by the lock that nobody holds.
 */
final class PartialFile implements AutoCloseable {
  private static final String PREFIX = ".simpan-";
  private static final String SUFFIX = ".partial";

  private final Path target;
  private final Path path;
  private final FileChannel channel;

  PartialFile(Path target) throws IOException {
    Path folder = target.toAbsolutePath().resolveSibling(".");
    deleteAbandoned(folder);
    this.target = target;
    this.path = Files.createTempFile(folder, PREFIX, SUFFIX);
    path.toFile().deleteOnExit();
    this.channel = FileChannel.open(path, StandardOpenOption.WRITE);
    try {
      channel.lock();
    } catch (IOException e) {
      // A share without locks can still take the file, and nobody can call it abandoned there.
    }
  }

  /** Flush it rather than close it. */
  OutputStream output() {
    return Channels.newOutputStream(channel);
  }

  void complete() throws IOException {
    channel.force(true);
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    }
  }

  private static void deleteAbandoned(Path folder) {
    try (var leftovers = Files.newDirectoryStream(folder, PREFIX + "[0-9]*" + SUFFIX)) {
      leftovers.forEach(PartialFile::deleteIfAbandoned);
    } catch (IOException e) {
      // A folder that cannot be listed may still take a new file.
    }
  }

  private static void deleteIfAbandoned(Path file) {
    try (var other = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      // An empty one may be so new that it is not locked yet.
      Instant changed = Files.getLastModifiedTime(file).toInstant();
      boolean justMade = other.size() == 0 && changed.isAfter(Instant.now().minusSeconds(60));
      if (!justMade && other.tryLock() != null) {
        Files.delete(file);
      }
    } catch (IOException e) {
      // Another user's, or gone already.
    }
  }
}
