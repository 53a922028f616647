package dev.simpan.server.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.awaitility.Awaitility;

/** Submits to a fleet while breaking its parts at seeded moments, and then audits the verdicts. */
public final class Chaos {
  /** What can go wrong. */
  public enum Blow {
    KILL_WORKER,
    KILL_POSTGRES,
    DROP_CONNECTIONS,
    KILL_SERVER
  }

  private static final int SUBMISSIONS_PER_BLOW = 4;

  private final TestServer web;
  private final TestServer worker;
  private final Client learner;
  private final Random random;
  private final Map<Long, String> expected = new TreeMap<>();

  public Chaos(TestServer web, TestServer worker, long seed) {
    this.web = web;
    this.worker = worker;
    this.learner = Client.newLearner(web);
    this.random = new Random(seed);
  }

  public void strike(Blow blow) throws InterruptedException {
    for (int i = 0; i < SUBMISSIONS_PER_BLOW; i++) {
      submit();
    }
    Thread.sleep(random.nextInt(1500));
    switch (blow) {
      case KILL_WORKER -> {
        awaitLastTries();
        worker.stop("KILL");
        worker.startWorker();
      }
      case KILL_POSTGRES ->
          web.process().children().forEach(postgres -> TestServer.signal(postgres.pid(), "KILL"));
      case DROP_CONNECTIONS ->
          web.query(
              "select pg_terminate_backend(pid) from pg_stat_activity"
                  + " where usename = current_user and pid <> pg_backend_pid()");
      case KILL_SERVER -> {
        web.stop("KILL");
        web.start();
      }
    }
  }

  /** A task that loses three workers is rightly given up, which would hide any other JE. */
  private void awaitLastTries() {
    Awaitility.await()
        .atMost(Duration.ofMinutes(2))
        .pollDelay(Duration.ZERO)
        .until(
            () ->
                web.query("select 1 from queue_submissions where consecutive_failures >= 2")
                    .isEmpty());
  }

  /** Each submission that got its 202 has the right verdict, by exactly one ruling. */
  public int audit() {
    Awaitility.await()
        .atMost(Duration.ofMinutes(5))
        .pollInterval(Duration.ofMillis(500))
        .ignoreExceptions()
        .until(() -> web.query("select id from submission where status <> 'DONE'").isEmpty());
    assertThat(web.query("select row_to_json(judgement) from judgement where verdict = 'JE'"))
        .isEmpty();
    assertThat(web.query("select id || ' ' || verdict from submission"))
        .containsAll(
            expected.entrySet().stream().map(e -> e.getKey() + " " + e.getValue()).toList());
    assertThat(web.query("select submission_id from ruling order by 1"))
        .isEqualTo(web.query("select id from submission order by 1"));
    return expected.size();
  }

  /** Tries until the server takes it, as a person would. */
  private void submit() {
    boolean right = random.nextBoolean();
    var form =
        new Multipart()
            .file("source", "Main.java", Doubling.solution(right ? "2 * n" : "n % 3 * 2"));
    HttpReply reply =
        Awaitility.await()
            .atMost(Duration.ofMinutes(1))
            .pollDelay(Duration.ZERO)
            .until(
                () -> learner.post("/api/v1/problems/doubling/submissions", form),
                r -> r.status() < 500);
    expected.put(reply.expect(202).json().path("id").asLong(), right ? "AC" : "WA");
  }
}
