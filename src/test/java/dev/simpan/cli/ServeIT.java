package dev.simpan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starting, stopping and starting again. */
class ServeIT {
  private final TestServer server = new TestServer();

  @TempDir Path root;

  @BeforeEach
  void bundleOneSmallProblem() throws IOException {
    Doubling.bundleInto(root);
    server.withRoot(root);
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  @Test
  @Tag("full")
  void ctrlCStopsEverythingAndARestartKeepsAllData() {
    server.with("SIMPAN_ADMIN_PASSWORD", "").start();
    assertThat(server.output()).contains(server.url("/"), "SIMPAN_HOST=0.0.0.0");
    var shown = Pattern.compile("only this once: (\\S+)").matcher(server.output());
    assertThat(shown.find()).isTrue();
    var admin = Client.signIn(server, "admin", shown.group(1));
    admin.get("/q/health/ready").expect(200);
    long id = admin.submit("doubling", Doubling.RIGHT);
    admin.judged(id);
    assertThat(server.query("select rolsuper from pg_roles where rolname = current_user"))
        .containsExactly("f");

    try (var second = new TestServer().with("SIMPAN_HOME", server.home().toString())) {
      assertThat(second.run("serve")).isEqualTo(2);
      assertThat(second.output()).hasLineCount(1).contains("already in use by another Simpan");
    }
    long interrupted = admin.submit("doubling", Doubling.SLOW);
    admin.awaitBegun(interrupted);
    var children = server.process().descendants().toList();
    server.stop("INT");
    assertThat(children).isNotEmpty();
    Awaitility.await().until(() -> children.stream().noneMatch(ProcessHandle::isAlive));
    assertThat(server.output()).doesNotContain("ERROR", "Exception");
    assertThat(server.home().resolve("postgres.log"))
        .content()
        .endsWith("database system is shut down\n");

    server.start();
    assertThat(server.output()).doesNotContain("only this once");
    assertThat(admin.verdict(id)).isEqualTo("AC");
    assertThat(admin.verdict(interrupted)).isEqualTo("AC");
    assertThat(admin.get("/submissions/" + id).expect(200).text()).contains("Accepted");
    assertThat(admin.get("/api/v1/problems/doubling").json().path("revision").asInt()).isEqualTo(1);
  }

  @Test
  @Tag("full")
  void aRestartAfterKillFinishesWaitingSubmissions() {
    var learner = Client.newLearner(server.with("SIMPAN_SLOTS", "1").start());
    long running = learner.submit("doubling", Doubling.SLOW);
    long waiting = learner.submit("doubling", Doubling.solution("n"));
    learner.awaitBegun(running);
    server.stop("KILL");

    server.start();
    assertThat(learner.verdict(running)).isEqualTo("AC");
    assertThat(learner.verdict(waiting)).isEqualTo("WA");
    assertThat(server.query("select submission_id from ruling")).hasSize(2);
  }

  @Test
  @Tag("full")
  void aChangedBundleIsPublishedUntilAnAdminHasEditedTheProblem() throws IOException {
    server.start().stop("TERM");
    bundle("data/secret/four.in", "4\n");
    var admin = Client.admin(server.start());
    assertThat(admin.get("/api/v1/problems/doubling").json().path("revision").asInt()).isEqualTo(2);

    admin
        .publish("doubling", new Doubling(admin, "doubling").upload(Map.of("mine.in", "9\n")))
        .expect(200);
    server.stop("TERM");
    bundle("data/secret/five.in", "5\n");
    server.start();
    assertThat(admin.settled("doubling", 4).path("status").asText()).isEqualTo("draft");
    assertThat(admin.get("/api/v1/problems/doubling").json().path("revision").asInt()).isEqualTo(3);
  }

  @Test
  @Tag("full")
  void submissionsWaitOnAWebNodeAndOnOneWithoutASandbox() throws IOException {
    var admin = Client.admin(server.with("SIMPAN_SLOTS", "0").start());
    long id = admin.submit("doubling", Doubling.RIGHT);
    try (var other = new TestServer().joining(server)) {
      other
          .with("SIMPAN_WORK_DIR", Files.createFile(root.resolve("not-a-folder")).toString())
          .start();
      assertThat(other.output()).contains("submissions will wait");
      assertThat(other.home().resolve("postgres")).doesNotExist();
      Client.visitor(other).get("/q/health/ready").expect(503);
      assertThat(admin.get("/admin/status").text()).contains("No node is judging", "level-FAULT");
      assertThat(admin.get("/api/v1/submissions/" + id + "?wait=1").json().path("status").asText())
          .isEqualTo("queued");

      other.stop("TERM");
      other.with("SIMPAN_WORK_DIR", "").start();
      assertThat(admin.verdict(id)).isEqualTo("AC");
    }
  }

  @Test
  void aBusyPortGetsOneLine() throws IOException {
    try (var holder = new ServerSocket(server.port(), 1, InetAddress.getLoopbackAddress())) {
      assertThat(server.run("serve")).isEqualTo(2);
      assertThat(server.output())
          .hasLineCount(1)
          .contains("Port " + holder.getLocalPort(), "in use");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SIMPAN_PORT, eighty",
    "SIMPAN_SLOTS, many",
    "SIMPAN_POOL_MIB, lots",
    "SIMPAN_DB_URL, postgres://db"
  })
  void aWrongSettingIsNamedWithoutAStackTrace(String variable, String value) {
    assertThat(server.with(variable, value).run("serve")).isEqualTo(2);
    assertThat(server.output()).contains(variable).doesNotContain("\tat ");
  }

  private void bundle(String path, String content) throws IOException {
    Files.writeString(root.resolve("problems/doubling").resolve(path), content);
  }
}
