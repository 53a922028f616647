package dev.simpan.server.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.DatabaseLogin;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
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
  @Tag("full")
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
  @Tag("full")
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
    assertThat(orderOfVerdictsFrom(flood.get(0)))
        .containsExactly(flood.get(0), other, flood.get(1), flood.get(2), flood.get(3));
  }

  @Test
  @Tag("full")
  void aSecondSubmissionIsNotPassedByThoseWhoComeAfterItsTurn() {
    var eager = Client.newLearner(fleet.web());
    long first = eager.submit("doubling", Doubling.RIGHT);
    long second = eager.submit("doubling", Doubling.RIGHT);
    var latecomer = Client.newLearner(fleet.web());
    long between = admin.submit("doubling", Doubling.SLOW);
    try (var worker = fleet.node(1)) {
      worker.startWorker();
      eager.judged(first);
      long late = latecomer.submit("doubling", Doubling.RIGHT);
      latecomer.judged(late);
      eager.judged(second);
      assertThat(orderOfVerdictsFrom(first)).containsExactly(first, between, second, late);
    }
  }

  @Test
  @Tag("full")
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
        String since =
            "select execution_time from queue_submissions where task_instance like '" + id + ":%'";
        var place = fleet.web().query(since);
        other.startWorker();
        Awaitility.await()
            .atMost(Duration.ofMinutes(1))
            .pollInterval(Duration.ofMillis(100))
            .until(
                () -> fleet.web().query("select attempt from submission where id = " + id),
                List.of("2")::equals);
        assertThat(fleet.web().query(since)).as("It kept its place").isEqualTo(place);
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
  void onlyTheTaskThatKillsThreeWorkersIsAJudgeError() {
    long killer = admin.submit("doubling", Doubling.SLOW);
    long neighbour = Client.newLearner(fleet.web()).submit("doubling", Doubling.SLOW);
    try (var worker = fleet.node(2)) {
      for (int attempt = 1; attempt <= 3; attempt++) {
        worker.startWorker();
        awaitRow("submission where id = " + killer + " and attempt = " + attempt);
        worker.stop("KILL");
        awaitRow("submission where id = " + killer + " and status = 'QUEUED'");
      }
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(
              () -> {
                assertThat(admin.get("/submissions/" + killer).text())
                    .contains("not running right now");
                assertThat(admin.get("/admin/status").text()).contains("stopped answering");
              });
      assertThat(admin.get("/q/metrics").text()).contains("running{lane=\"submissions\"} 0");

      worker.startWorker();
      assertThat(admin.verdict(killer)).isEqualTo("JE");
      assertThat(admin.verdict(neighbour)).isEqualTo("AC");
      assertThat(admin.get("/admin/status").text()).contains("judge error: 1");
    }
  }

  @Test
  void aNodeWhoseClockIsOffIsRefused() throws StartupException {
    DatabaseLogin login = fleet.web().database();
    login.requireSameTime(Clock.systemUTC());
    assertThatThrownBy(
            () -> login.requireSameTime(Clock.offset(Clock.systemUTC(), Duration.ofMinutes(-1))))
        .isInstanceOfSatisfying(
            StartupException.class, e -> assertThat(e.reason().key()).isEqualTo("start.clock-off"));
  }

  private static List<Long> orderOfVerdictsFrom(long id) {
    return fleet
        .web()
        .query("select submission_id from ruling where submission_id >= " + id + " order by id")
        .stream()
        .map(Long::valueOf)
        .toList();
  }

  private static void awaitRow(String source) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> !fleet.web().query("select 1 from " + source).isEmpty());
  }
}
