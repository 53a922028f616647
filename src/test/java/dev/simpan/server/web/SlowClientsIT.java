package dev.simpan.server.web;

import static dev.simpan.server.web.RawConnections.head;
import static dev.simpan.server.web.RawConnections.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.PlainJson;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SlowClientsIT {
  private static final String URLENCODED = "Content-Type: application/x-www-form-urlencoded";
  private static final String MULTIPART = "Content-Type: multipart/form-data; boundary=b";

  private final TestServer server = TestServer.shared();
  private final RawConnections connections = new RawConnections(server);

  @AfterEach
  void hangUp() throws IOException {
    connections.close();
  }

  @Test
  void postsThatNeverEndLeaveThePagesAndTheirOwnRouteFree() throws IOException {
    var learner = Client.newLearner(server);
    String cookie = "Cookie: " + learner.headers().get("Cookie");
    connections.send(400, head("POST /signin", URLENCODED, "Content-Length: 99") + "username=");
    connections.send(
        300, head("POST /signin", URLENCODED, "Transfer-Encoding: chunked") + "1\r\nu\r\n");
    connections.send(
        300,
        head("POST /problems/battlefield", cookie, MULTIPART, "Content-Length: 99999")
            + "x".repeat(20_000));

    assertThat(status(connections.send(head("GET /", cookie)))).isEqualTo(200);
    Client.signIn(server, learner.name(), Client.PASSWORD);

    connections.close();
    Awaitility.await().atMost(Duration.ofSeconds(30)).until(() -> scratchBytes() < 20_000);
  }

  @Test
  void aBodyThatComesInPiecesIsTakenWhole() throws IOException {
    var learner = Client.newLearner(server);
    String body = "padding=" + "x".repeat(30_000) + "&displayName=Slow+but+sure";
    Socket socket =
        connections.send(
            head(
                "POST /account/name",
                "Cookie: " + learner.headers().get("Cookie"),
                URLENCODED,
                "Content-Length: " + body.length()));
    for (int from = 0; from < body.length(); from += 1000) {
      String piece = body.substring(from, Math.min(body.length(), from + 1000));
      socket.getOutputStream().write(piece.getBytes(UTF_8));
    }
    assertThat(status(socket)).isEqualTo(303);
    assertThat(learner.get("/account").text()).contains("Slow but sure");
  }

  @Test
  void aLargeUploadIsRefusedBeforeItIsSentUnlessAnAdminSendsIt() throws IOException {
    String large = "Content-Length: 100000000";
    String asks = "Expect: 100-continue";
    String post = "POST /api/v1/problems";
    String admin = "Authorization: " + Client.admin(server).headers().get("Authorization");
    assertThat(status(connections.send(head(post, MULTIPART, large, asks)))).isEqualTo(401);
    assertThat(status(connections.send(head(post, MULTIPART, large, asks, admin)))).isEqualTo(100);
  }

  @Test
  @Tag("full")
  void readersWhoNeverReadLeaveThePagesFree() throws IOException {
    var admin = Client.admin(server);
    var files = Doubling.files();
    files.keySet().removeIf(name -> name.matches("engine/.*|simpan.yaml|data/secret/three.in"));
    files.put("data/secret/two.ans", "4\n");
    String input = "1\n" + "7 ".repeat(3_000_000) + "7\n";
    files.put("data/sample/1.in", input);
    files.put("data/sample/1.ans", "2\n");
    files.put("statement/problem.en.md", "A long story. ".repeat(15_000));
    String problem = "/problems/" + Doubling.create(admin, files).slug();

    connections.send(400, head("GET " + problem + "/samples/1.in"));
    connections.send(300, head("GET " + problem));
    connections.send(300, head("GET /problems/battlefield/replays/events"));
    connections.send(head("GET /assets/base.css").repeat(5000));

    assertThat(status(connections.send(head("GET /")))).isEqualTo(200);
    assertThat(admin.get(problem + "/samples/1.in").expect(200).text()).isEqualTo(input);
    assertThat(admin.get(problem).expect(200).text()).contains("</html>");
  }

  @Test
  void theLastEventOfAStreamComesWhole() {
    var visitor = Client.visitor(server);
    var readers = Executors.newFixedThreadPool(8);
    var streams = new ArrayList<CompletableFuture<String>>();
    for (int i = 0; i < 60; i++) {
      streams.add(
          CompletableFuture.supplyAsync(
              () -> visitor.get("/problems/rpg-extreme/replays/events").expect(200).text(),
              readers));
    }
    readers.shutdown();
    for (var stream : streams) {
      assertThat(stream.join()).endsWith("\n\n");
      String last = stream.join().split("event: ?end\ndata: ?")[1];
      assertThat(PlainJson.read(last, String.class)).hasSizeGreaterThan(8192);
    }
  }

  private long scratchBytes() {
    try (var tree = Files.walk(server.home().resolve("scratch"))) {
      return tree.map(Path::toFile).filter(File::isFile).mapToLong(File::length).sum();
    } catch (IOException | UncheckedIOException vanishedMeanwhile) {
      return Long.MAX_VALUE;
    }
  }
}
