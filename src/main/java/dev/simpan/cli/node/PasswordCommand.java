package dev.simpan.cli.node;

import dev.simpan.cli.terminal.Prompts;
import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.DatabaseException;
import dev.simpan.server.database.HostDatabase;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code simpan password}: the way back in for whoever controls the host. */
@Command(
    name = "password",
    description = {
      "Reset a user's password, on the server's host.",
      "It prints a new random one, enables a disabled user, and ends the user's sign-ins. The"
          + " server may be running or not."
    },
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:changed", "2:not changed"})
public final class PasswordCommand extends TerminalCommand {
  private static final int NOT_CHANGED = 2;

  @Parameters(paramLabel = "USER", description = "The username, such as admin.")
  String username;

  @Option(
      names = "--ask",
      description = "Ask for the new password, or read it from standard input.")
  boolean ask;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try {
      reset();
      return PASSED;
    } catch (Refusal e) {
      err().say(e.reason());
    } catch (StartupException e) {
      err().say(e.reason());
    } catch (DatabaseException e) {
      err().say("account.recovery-failed", String.valueOf(e.getMessage()));
    }
    return NOT_CHANGED;
  }

  private void reset() throws StartupException, IOException, InterruptedException {
    Passwords.Fresh password =
        ask
            ? Passwords.chosen(new Prompts(out().uiLanguage()).askSecret("account.new-password"))
            : Passwords.generate();
    HostDatabase.use(
        System.getenv(),
        login -> new PasswordReset(Sql.connecting(login)).recover(username, password));
    out().say("account.recovered", username);
    if (!ask) {
      out().say("account.recovered-as", password.text());
    }
  }
}
