package dev.simpan.server.solve;

import static org.awaitility.Awaitility.await;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class LostConnectionBrowserIT {
  @Test
  void aWaitingPageSaysThatTheServerIsGoneUntilItIsBack(@TempDir Path root) throws IOException {
    Doubling.bundleInto(root);
    try (var server = new TestServer().withRoot(root).with("SIMPAN_SLOTS", "0").start();
        var browser = new Browser(server, "en")) {
      var learner = Client.newLearner(server);
      browser.open("/signin?next=/submissions/" + learner.submit("doubling", Doubling.RIGHT));
      browser.enter(learner.name(), Client.PASSWORD);
      browser.awaitText("#result", "Waiting");

      server.stop("TERM");
      browser.awaitText("#result", "The connection to the judge is lost");
      browser.look("connection-lost");

      server.start();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> !browser.find("#result").getText().contains("lost"));
    }
  }
}
