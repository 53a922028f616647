package dev.simpan.cli.node;

import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.Backup;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.HostDatabase;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code simpan restore}. */
@Command(name = "restore", description = "Fill an empty home or database from a backup.")
public final class RestoreCommand extends DatabaseCommand {
  @Parameters(paramLabel = "FILE", description = "A file that the backup command wrote.")
  Path file;

  @Override
  void run() throws StartupException, IOException, InterruptedException {
    var backup = Backup.open(file);
    var home = Home.from(System.getenv());
    try (var unused = home.lock()) {
      HostDatabase.own(System.getenv(), home, backup::restoreInto);
    }
    out().say("backup.restored", file);
  }
}
