package dev.simpan.server.database;

import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** The folder of one installation. Only the private cluster in it is precious. */
public record Home(Path root) {
  /** {@code SIMPAN_HOME}, or its default. */
  public static Home from(Map<String, String> environment) throws StartupException {
    String chosen = Environment.read(DatabaseConfig.class, environment).home().orElse("");
    if (!chosen.isEmpty()) {
      return new Home(Path.of(chosen).toAbsolutePath().normalize());
    }
    String data = environment.getOrDefault("XDG_DATA_HOME", "");
    String user = environment.getOrDefault("HOME", System.getProperty("user.home"));
    Path parent = data.isEmpty() ? Path.of(user, ".local", "share") : Path.of(data);
    return new Home(parent.resolve("simpan").toAbsolutePath());
  }

  /** Copies of what Postgres holds. It can be deleted at any time. */
  public Path cache() {
    return root.resolve("cache");
  }

  public Path cluster() {
    return root.resolve("postgres");
  }

  /** A new folder that lasts until it is closed, or until the next start. */
  public Scratch newScratch() throws IOException {
    return new Scratch(Files.createTempDirectory(Files.createDirectories(scratch()), ""));
  }

  /** Takes the home for this process. The kernel gives it back however the process ends. */
  public FileChannel lock() throws StartupException {
    return tryLock().orElseThrow(() -> new StartupException("start.home-in-use", root));
  }

  /** Empty if another process has the home. */
  public Optional<FileChannel> tryLock() throws StartupException {
    try {
      if (!Files.isDirectory(root)) {
        Files.createDirectories(root);
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
      }
      var lock =
          FileChannel.open(
              root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        return Optional.empty();
      }
      new Scratch(scratch()).close();
      return Optional.of(lock);
    } catch (IOException e) {
      boolean unexplained = e instanceof FileSystemException fault && fault.getReason() == null;
      throw new StartupException(
          "start.home-unusable",
          root,
          unexplained ? e.getClass().getSimpleName() : String.valueOf(e.getMessage()));
    }
  }

  /** For what lasts no longer than this process. */
  public Path scratch() {
    return root.resolve("scratch");
  }

  /** A folder that is deleted on close. */
  public record Scratch(Path path) implements AutoCloseable {
    @Override
    public void close() throws IOException {
      if (Files.exists(path)) {
        PathUtils.deleteDirectory(path);
      }
    }
  }
}
