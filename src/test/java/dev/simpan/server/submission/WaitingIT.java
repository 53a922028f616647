package dev.simpan.server.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** On a node that judges nothing, so that the queue stands still, and with the rate limits on. */
class WaitingIT {
  private static final String PROBLEM = "/problems/doubling";

  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path root) throws IOException {
    Doubling.bundleInto(root);
    server = new TestServer().withRoot(root);
    server.with("SIMPAN_SLOTS", "0").with("SIMPAN_RATE_LIMITS", "").start();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void emptyTheQueue() {
    server.query("delete from queue_submissions returning 1");
  }

  @Test
  void tenMayWaitEvenWhenMoreArriveAtOnce() {
    var learner = Client.newLearner(server);
    var threads = Executors.newFixedThreadPool(16);
    var sent =
        IntStream.range(0, 16)
            .mapToObj(i -> CompletableFuture.supplyAsync(() -> send(learner, i), threads))
            .toList();
    var refused =
        sent.stream().map(CompletableFuture::join).filter(r -> r.status() != 202).toList();
    threads.shutdown();

    assertThat(refused)
        .hasSize(6)
        .allSatisfy(
            reply -> {
              assertThat(reply.problem(429)).contains("10 submissions and runs waiting");
              assertThat(Integer.parseInt(reply.header("Retry-After"))).isPositive();
            });
    send(Client.newLearner(server), 0).expect(202);
  }

  @Test
  void thirtyAMinuteAreTakenAndARefusedFormKeepsItsCode() {
    var learner = Client.newLearner(server);
    for (int i = 0; i < 30; i++) {
      send(learner, i).expect(202);
      server.query(
          """
          with runs as (delete from run)
          update submission set status = 'DONE' returning id
          """);
    }

    HttpReply refused = send(learner, 0);
    assertThat(refused.problem(429)).contains("30 times a minute");
    assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 60);
    assertThat(learner.post(PROBLEM, new Multipart().field("code", "// kept")).expect(429).text())
        .contains("30 times a minute", "// kept");
    send(Client.newLearner(server), 0).expect(202);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void thePlaceInTheQueueFollowsTurnsAndGivesWayToProgressLive() throws IOException {
    var eager = Client.newLearner(server);
    var other = Client.newLearner(server);
    long first = eager.submit("doubling", "x");
    long second = eager.submit("doubling", "x");
    long run = other.run("doubling", "x", "1");

    assertThat(eager.get("/submissions/" + first).text()).contains("Yours is next");
    assertThat(other.get(PROBLEM + "?run=" + run).text()).contains("number 2 in the queue");

    var events = URI.create(server.url("/submissions/" + second + "/events")).toURL();
    var connection = events.openConnection();
    eager.headers().forEach(connection::setRequestProperty);
    connection.setReadTimeout(60_000);
    try (var stream = new Scanner(connection.getInputStream(), UTF_8)) {
      var updates = stream.useDelimiter("\n").tokens().filter(l -> l.startsWith("data")).iterator();
      assertThat(updates.next()).contains("number 3 in the queue");
      server.query(
          "update queue_submissions set picked = true where task_name = 'run' returning 1");
      assertThat(updates.next()).contains("number 2 in the queue");
      server.query(
          "update submission set status = 'RUNNING', tests_done = 2 returning pg_notify('simpan', 'submission:' || id)");
      assertThat(updates.next()).contains("2 of 3 tests done").doesNotContain("queue");
    }
  }

  @Test
  void thereIsAnEstimateOnlyWhileAWorkerJudges() {
    var learner = Client.newLearner(server);
    String page = "/submissions/" + learner.submit("doubling", "x");
    assertThat(learner.get(page).text()).contains("Yours is next").doesNotContain("should come");

    server.query(
        "insert into worker (id, host, slots, sandbox, seen_at) values ('w', 'h', 2, '{}', now() + interval '1 h') returning 1");
    Awaitility.await()
        .until(() -> learner.get(page).text().matches("(?s).*should come in about \\d+ seconds.*"));
    server.query("delete from worker returning 1");
    Awaitility.await().until(() -> !learner.get(page).text().contains("should come"));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void sendersOnSlowLinesKeepNobodyElseOut() throws IOException {
    var learner = Client.newLearner(server);
    String head =
        "POST %s HTTP/1.1\r\nHost: a\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: 999\r\n\r\n"
            .formatted(PROBLEM);
    var stalled = new ArrayList<Socket>();
    try {
      for (int i = 0; i < Runtime.getRuntime().availableProcessors() + 4; i++) {
        stalled.add(new Socket("127.0.0.1", server.port()));
        stalled.get(i).getOutputStream().write(head.getBytes(UTF_8));
      }
      // The first could overtake them.
      IntStream.range(0, 3).forEach(i -> send(learner, i).expect(202));
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  /** A submission for an even number, and a run for an odd one. */
  private static HttpReply send(Client client, int number) {
    var form = new Multipart().file("source", "Main.java", "x").file("input", "in", "1");
    return client.post("/api/v1" + PROBLEM + (number % 2 == 0 ? "/submissions" : "/runs"), form);
  }
}
