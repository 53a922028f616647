package dev.simpan.cli.client;

import dev.simpan.cli.terminal.TerminalCommand;
import java.io.IOException;
import java.util.Map;

/** What the commands that talk to a server have in common. */
abstract class ClientCommand extends TerminalCommand {
  final Map<String, String> environment = System.getenv();
  final LoginFile loginFile = LoginFile.from(environment);

  abstract int run() throws ClientException, IOException, InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return run();
    } catch (ClientException e) {
      err().say(e.reason());
    } catch (IOException e) {
      err().say("judge.io-fault", e);
    }
    return CANNOT_JUDGE;
  }

  /** {@code SIMPAN_URL}, else that of the last login, else this computer's own. */
  ServerUrl defaultServer() throws ClientException, IOException {
    String named = environment.getOrDefault("SIMPAN_URL", "");
    String local = "127.0.0.1:" + environment.getOrDefault("SIMPAN_PORT", "8080");
    return ServerUrl.parse(
        named.isEmpty() ? loginFile.read().map(LoginFile.Saved::server).orElse(local) : named);
  }

  /** Revokes a token that this computer no longer keeps. False, with the way to do it, if not. */
  boolean revoke(LoginFile.Saved saved) throws IOException, InterruptedException {
    try {
      ApiClient.open(ServerUrl.parse(saved.server()), out().uiLanguage())
          .withToken(saved.token())
          .post("/signout", Map.of());
    } catch (ClientException e) {
      // A token that the server does not take is revoked already.
      if (!e.reason().key().equals(ApiClient.TOKEN_REFUSED)) {
        err().say(e.reason());
        err().say("client.not-revoked", saved.server());
        return false;
      }
    }
    out().say("client.revoked", saved.server());
    return true;
  }

  /** A saved token goes only to the server that gave it. */
  ApiClient signedIn() throws ClientException, IOException {
    ServerUrl server = defaultServer();
    String token = environment.getOrDefault("SIMPAN_TOKEN", "");
    if (token.isEmpty()) {
      token =
          loginFile
              .read()
              .filter(saved -> saved.server().equals(server.base()))
              .orElseThrow(() -> new ClientException("client.not-signed-in", server.base()))
              .token();
    }
    return ApiClient.open(server, out().uiLanguage()).withToken(token);
  }
}
