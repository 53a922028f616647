package dev.simpan.bench;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.worker.Chaos;
import dev.simpan.server.worker.Fleet;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fifty kills at seeded moments, and how soon a dead worker's task is taken up. */
class KillsBenchmark {
  private static final int KILLS = 50;
  private static final long SEED = Long.getLong("seed", 1);

  @Test
  void measure(@TempDir Path root) throws Exception {
    Doubling.bundleInto(root);
    try (var fleet = new Fleet(new TestServer().withRoot(root))) {
      var worker = fleet.node(2).startWorker();
      Figures.print(
          "A dead worker's task is taken up after", "%.0f s", takeOver(fleet, worker) / 1000);

      var chaos = new Chaos(fleet.web(), worker.startWorker(), SEED);
      var kills = List.of(Chaos.Blow.KILL_WORKER, Chaos.Blow.KILL_POSTGRES, Chaos.Blow.KILL_SERVER);
      var random = new Random(SEED);
      for (int kill = 1; kill <= KILLS; kill++) {
        chaos.strike(kills.get(random.nextInt(kills.size())));
        if (kill % 5 == 0) {
          chaos.strike(Chaos.Blow.DROP_CONNECTIONS);
        }
      }
      Figures.print(
          KILLS + " kills: submissions with exactly one, right verdict", "all %d", chaos.audit());
    }
  }

  private static double takeOver(Fleet fleet, TestServer worker) {
    var admin = Client.admin(fleet.web());
    try (var heir = fleet.node(1)) {
      long id = admin.submit("doubling", Doubling.SLOW);
      admin.awaitBegun(id);
      String retried = "select id from submission where attempt = 2 and id = " + id;
      double taken =
          Figures.milliseconds(
              () -> {
                worker.stop("KILL");
                heir.startWorker();
                Awaitility.await()
                    .atMost(Duration.ofMinutes(2))
                    .until(() -> !fleet.web().query(retried).isEmpty());
              });
      admin.judged(id);
      return taken;
    }
  }
}
