package dev.simpan.cli.client;

import dev.simpan.cli.terminal.TerminalCommand;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code simpan logout}: for a computer that others use too. */
@Command(
    name = "logout",
    description = "Forget the token that login saved, and revoke it.",
    exitCodeOnExecutionException = TerminalCommand.CANNOT_JUDGE,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:revoked, or none was saved", "2:not revoked"})
public final class LogoutCommand extends ClientCommand {
  @Override
  int run() throws ClientException, IOException, InterruptedException {
    Optional<LoginFile.Saved> saved = loginFile.read();
    // First, so that the token leaves this computer even if the server is down.
    loginFile.delete();
    out().say("client.signed-out");
    if (!environment.getOrDefault("SIMPAN_TOKEN", "").isEmpty()) {
      out().say("client.variable-stays");
    }
    return saved.isEmpty() || revoke(saved.get()) ? PASSED : CANNOT_JUDGE;
  }
}
