package dev.simpan.cli.node;

import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.DatabaseException;
import java.io.IOException;

/** A command that moves a whole database to or from a file. */
abstract class DatabaseCommand extends TerminalCommand {
  private static final int NOT_DONE = 2;

  abstract void run() throws StartupException, IOException, InterruptedException;

  @Override
  public Integer call() throws InterruptedException {
    try {
      run();
      return PASSED;
    } catch (StartupException e) {
      err().say(e.reason());
    } catch (IOException | DatabaseException e) {
      err().say("backup.failed", e);
    }
    return NOT_DONE;
  }
}
