package dev.simpan.cli.client;

import dev.simpan.cli.terminal.Prompts;
import dev.simpan.cli.terminal.TerminalCommand;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code simpan login}: trades a password for a token, and keeps the token. */
@Command(
    name = "login",
    description = {
      "Sign in to a server, for submit. The token of an earlier login is revoked.",
      "It asks for the username and the password. In a script, give them as lines on standard"
          + " input."
    },
    exitCodeOnExecutionException = TerminalCommand.CANNOT_JUDGE,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:signed in", "2:not signed in"})
public final class LoginCommand extends ClientCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SERVER",
      description =
          "Its address. Default: SIMPAN_URL, else the last one, else SIMPAN_PORT on this computer.")
  @Nullable String address;

  @Option(
      names = {"-u", "--user"},
      paramLabel = "NAME",
      description = "The username, so that only the password is asked for.")
  @Nullable String username;

  @Option(names = "--token", description = "Ask for an API token in place of a password.")
  boolean byToken;

  @Override
  int run() throws ClientException, IOException, InterruptedException {
    ServerUrl server = address == null ? defaultServer() : ServerUrl.parse(address);
    out().say("client.signing-in", server.base());
    var prompts = new Prompts(out().uiLanguage());
    var visitor = ApiClient.open(server, out().uiLanguage());
    ApiClient api =
        visitor.withToken(byToken ? prompts.askSecret("client.token") : newToken(visitor, prompts));
    String owner = api.get("/me").path("username").asText();
    Optional<LoginFile.Saved> replaced =
        loginFile.read().filter(earlier -> !earlier.token().equals(api.token()));
    save(new LoginFile.Saved(server.base(), api.token()));
    if (replaced.isPresent()) {
      revoke(replaced.get());
    }
    out().say("client.signed-in", owner, loginFile.path());
    return PASSED;
  }

  private void save(LoginFile.Saved login) throws IOException, InterruptedException {
    try {
      loginFile.write(login);
    } catch (IOException e) {
      if (!byToken) {
        // Nobody else knows this token, so nobody would ever revoke it.
        revoke(login);
      }
      throw e;
    }
  }

  private String newToken(ApiClient visitor, Prompts prompts)
      throws ClientException, IOException, InterruptedException {
    String name = username == null ? prompts.ask("account.username") : username;
    String password = prompts.askSecret("account.password");
    if (name.isBlank() || password.isEmpty()) {
      throw new ClientException("client.no-credentials");
    }
    var request = Map.of("username", name, "password", password, "name", "simpan login");
    return visitor.post("/tokens", request).path("token").asText();
  }
}
