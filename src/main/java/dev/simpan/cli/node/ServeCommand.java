package dev.simpan.cli.node;

import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.HostDatabase;
import dev.simpan.server.web.WebConfig;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

/**
 * {@code simpan serve}: starts the database, then Quarkus, and stops them in the opposite order.
 */
@Command(name = "serve", description = "Start the judge, and print its address.")
public final class ServeCommand extends NodeCommand {
  @Override
  void run(Map<String, String> environment)
      throws StartupException, IOException, InterruptedException {
    var address = ListenAddress.of(Environment.read(WebConfig.class, environment));
    var home = Home.from(environment);
    try (var unused = home.lock()) {
      address.requireFree();
      out().say("start.starting", home.root());
      var http =
          Map.of(
              "quarkus.http.host",
              address.host(),
              "quarkus.http.port",
              Integer.toString(address.port()));
      HostDatabase.own(environment, home, login -> runQuarkus(home, login, http));
    }
  }
}
