package dev.simpan.cli.node;

import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.DatabaseLogin;
import dev.simpan.server.database.Home;
import dev.simpan.server.worker.WorkerConfig;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code simpan worker}: a node that judges, and opens no port. */
@Command(
    name = "worker",
    description = {
      "Judge for the server whose database SIMPAN_DB_URL names.",
      "On SIGTERM or Ctrl-C it finishes the submissions that it has begun."
    })
public final class WorkerCommand extends NodeCommand {
  @Override
  void run(Map<String, String> environment) throws StartupException, IOException {
    if (Environment.read(WorkerConfig.class, environment).webOnly()) {
      throw new StartupException("start.worker-without-slots");
    }
    DatabaseLogin login =
        DatabaseLogin.from(environment)
            .orElseThrow(() -> new StartupException("start.worker-without-database"));
    login.check();
    // Each worker of a host takes the first cache that no other has.
    for (int number = 1; ; number++) {
      var home = new Home(Home.from(environment).root().resolve("workers/" + number));
      Optional<FileChannel> lock = home.tryLock();
      if (lock.isPresent()) {
        try (var unused = lock.get()) {
          runQuarkus(
              home, login, Map.of("quarkus.http.host-enabled", "false", "simpan.drain", "2m"));
          return;
        }
      }
    }
  }
}
