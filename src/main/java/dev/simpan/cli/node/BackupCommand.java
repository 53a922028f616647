package dev.simpan.cli.node;

import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.Backup;
import dev.simpan.server.database.HostDatabase;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code simpan backup}. */
@Command(name = "backup", description = "Save all data to a file. The server may be running.")
public final class BackupCommand extends DatabaseCommand {
  @Parameters(paramLabel = "FILE", description = "It will hold hidden tests and password hashes.")
  Path file;

  @Override
  void run() throws StartupException, IOException, InterruptedException {
    HostDatabase.use(System.getenv(), login -> Backup.write(login, file));
    out().say("backup.written", file);
  }
}
