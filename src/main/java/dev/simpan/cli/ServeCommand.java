package dev.simpan.cli;

import dev.simpan.server.database.Home;
import dev.simpan.server.database.HostDatabase;
import dev.simpan.server.database.StartupException;
import dev.simpan.server.explanation.SearchSettings;
import dev.simpan.server.web.TrustedProxies;
import dev.simpan.server.worker.WorkerSettings;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

/**
 * {@code simpan serve}: starts the database, then Quarkus, and stops them in the opposite order.
 */
@Command(name = "serve", description = "Start the judge, and print its address.")
final class ServeCommand extends NodeCommand {
  @Override
  void run(Map<String, String> environment)
      throws StartupException, IOException, InterruptedException {
    var address = Address.from(environment);
    var home = Home.from(environment);
    // So that a wrong value is named before anything starts.
    WorkerSettings.from(environment);
    SearchSettings.from(environment);
    TrustedProxies.from(environment);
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
