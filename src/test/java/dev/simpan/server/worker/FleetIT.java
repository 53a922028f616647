package dev.simpan.server.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several nodes on one Postgres, and what happens when they fail. */
class FleetIT {
  private static Fleet fleet;
  private static Client admin;

  @BeforeAll
  static void startWebNode(@TempDir Path root) throws IOException {
    Doubling.bundleInto(root);
    fleet = new Fleet(new TestServer().withRoot(root));
    admin = Client.admin(fleet.web());
  }

  @AfterAll
  static void stopAll() {
    fleet.close();
  }

  @Test
  void twoWebNodesAndThreeWorkersShareTheWork() {
    var workers = Stream.generate(() -> fleet.node(1).startWorker()).limit(3).toList();
    try (var second = fleet.node(0).start()) {
      var onSecond = new Client(second, admin.name(), admin.headers());
      assertThat(onSecond.get("/q/metrics").expect(200).text())
          .containsPattern("simpan_workers [34]\n");
      var ids = Stream.generate(() -> admin.submit("doubling", Doubling.SLOW)).limit(3).toList();
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () ->
                  fleet
                          .web()
                          .query("select distinct picked_by from queue_submissions where picked")
                          .size()
                      > 1);
      assertThat(onSecond.get("/submissions/" + ids.get(2) + "/events").text())
          .containsSubsequence("event: update", "event: end", "Accepted");
      ids.forEach(id -> assertThat(onSecond.verdict(id)).isEqualTo("AC"));

      long begun = admin.submit("doubling", Doubling.SLOW);
      admin.awaitBegun(begun);
      workers.forEach(worker -> TestServer.signal(worker.process().pid(), "TERM"));
      assertThat(admin.verdict(begun)).as("Workers drain").isEqualTo("AC");
    } finally {
      workers.forEach(TestServer::close);
    }
  }

  @Test
  void usersTakeTurns() {
    var flooder = Client.newLearner(fleet.web());
    var flood = Stream.generate(() -> flooder.submit("doubling", Doubling.RIGHT)).limit(4).toList();
    long other = admin.submit("doubling", Doubling.RIGHT);
    assertThat(admin.get("/q/metrics").text())
        .contains("simpan_queue_waiting{lane=\"submissions\"} 5\n");
    try (var worker = fleet.node(1)) {
      worker.startWorker();
      flood.forEach(flooder::judged);
    }
    assertThat(
            fleet
                .web()
                .query(
                    "select submission_id from ruling where submission_id >= "
                        + flood.get(0)
                        + " order by id"))
        .startsWith(flood.get(0).toString(), Long.toString(other));
  }

  @Test
  void everySubmissionGetsOneVerdictWhateverIsKilled() throws InterruptedException {
    try (var worker = fleet.node(2).startWorker()) {
      var chaos = new Chaos(fleet.web(), worker, 8);
      for (Chaos.Blow blow : Chaos.Blow.values()) {
        chaos.strike(blow);
      }
      chaos.audit();
    }
  }

  @Test
  @Tag("full")
  void aPausedWorkerThatComesBackLateChangesNothing() {
    try (var paused = fleet.node(1).startWorker();
        var other = fleet.node(1)) {
      long id = admin.submit("doubling", Doubling.SLOW);
      admin.awaitBegun(id);
      TestServer.signal(paused.process().pid(), "STOP");
      try {
        other.startWorker();
        assertThat(admin.verdict(id)).isEqualTo("AC");
      } finally {
        TestServer.signal(paused.process().pid(), "CONT");
      }
      paused.stop("TERM");
      assertThat(fleet.web().query("select id from judgement where submission_id = " + id))
          .hasSize(1);
    }
  }

  @Test
  @Tag("full")
  void aTaskThatLosesThreeWorkersIsAJudgeError() {
    long id = admin.submit("doubling", Doubling.SLOW);
    try (var worker = fleet.node(1)) {
      for (int attempt = 1; attempt <= 3; attempt++) {
        worker.startWorker();
        String begun = "select id from submission where id = " + id + " and attempt = " + attempt;
        Awaitility.await()
            .atMost(Duration.ofMinutes(1))
            .until(() -> !fleet.web().query(begun).isEmpty());
        worker.stop("KILL");
      }
      worker.startWorker();
      assertThat(admin.verdict(id)).isEqualTo("JE");
      assertThat(admin.get("/admin/status").text()).contains("judge error: 1");
    }
  }
}
