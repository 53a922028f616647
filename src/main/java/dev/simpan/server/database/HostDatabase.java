package dev.simpan.server.database;

import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;

/** An installation's database, for a command on its host, whether or not the server is running. */
public final class HostDatabase {
  private HostDatabase() {}

  /** What a command does with the database. */
  @FunctionalInterface
  public interface Work {
    void with(DatabaseLogin login) throws StartupException, IOException, InterruptedException;
  }

  /** A private cluster that is down is started for the work, and stopped after it. */
  public static void use(Map<String, String> environment, Work work)
      throws StartupException, IOException, InterruptedException {
    var home = Home.from(environment);
    if (DatabaseLogin.from(environment).isPresent()) {
      own(environment, home, work);
      return;
    }
    if (!Files.isDirectory(home.cluster())) {
      throw new StartupException("start.no-installation", home.root());
    }
    Optional<FileChannel> lock = home.tryLock();
    if (lock.isEmpty()) {
      work.with(PrivateCluster.loginOfRunning(home));
      return;
    }
    try (var unused = lock.get()) {
      own(environment, home, work);
    }
  }

  /** For a caller that holds the home's lock. A private cluster is made if there is none. */
  public static void own(Map<String, String> environment, Home home, Work work)
      throws StartupException, IOException, InterruptedException {
    Optional<DatabaseLogin> external = DatabaseLogin.from(environment);
    if (external.isPresent()) {
      external.get().check();
      work.with(external.get());
      return;
    }
    try (var cluster = PrivateCluster.start(home)) {
      work.with(cluster.login());
    }
  }
}
