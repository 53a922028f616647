package dev.simpan.cli;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code simpan logout}: for a computer that others use too. */
@Command(
    name = "logout",
    description = "Forget the token that login saved, and revoke it.",
    exitCodeOnExecutionException = TerminalCommand.CANNOT_JUDGE)
final class LogoutCommand extends ClientCommand {
  @Override
  int run() throws ClientException, IOException, InterruptedException {
    Optional<LoginFile.Saved> saved = loginFile.read();
    // First, so that the token leaves this computer even if the server is down.
    loginFile.delete();
    out().say("client.signed-out");
    if (saved.isPresent()) {
      ApiClient.open(ServerUrl.parse(saved.get().server()), out().tongue())
          .withToken(saved.get().token())
          .post("/signout", Map.of());
    }
    return PASSED;
  }
}
