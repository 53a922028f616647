package dev.simpan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientJarIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Path EXAMPLES = TestServer.ROOT.resolve("problems/battlefield/submissions");

  @TempDir Path folder;
  private final Client learner = Client.newLearner(SERVER);
  private ClientJar client;

  @BeforeEach
  void download() throws IOException {
    client = new ClientJar(SERVER, folder);
  }

  @Test
  void fromLoginThroughAWrongAnswerToLogout() throws IOException {
    String answers = learner.name() + "\r\n" + Client.PASSWORD + "\r\n";
    assertThat(client.run(answers, "login", SERVER.url("/problems/battlefield")).exiting(0))
        .contains("Signed in as " + learner.name());
    Path saved = folder.resolve("simpan/login");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
        .isEqualTo("rw-------");
    var token = learner.withHeader("Authorization", "Bearer " + Files.readAllLines(saved).get(1));

    assertThat(
            client.submit(
                "battlefield", EXAMPLES.resolve("wrong_answer/NoTurnWhenBlocked.java"), 1))
        .containsSubsequence("/submissions/", "WA: Wrong answer");
    assertThat(client.submit("battlefield", EXAMPLES.resolve("accepted/Battlefield.java"), 0))
        .containsPattern("Waiting in the queue|Judging…")
        .containsSubsequence("1/", "2/", "AC: Accepted");
    assertThat(client.submit("no such/problem", saved, 2)).contains("no such/problem");

    client.with("SIMPAN_URL", "http://localhost:" + SERVER.port());
    assertThat(client.submit("battlefield", saved, 2)).contains("not signed in");
    client.run("", "logout").exiting(0);
    assertThat(saved).doesNotExist();
    token.get("/api/v1/me").problem(401);
  }

  @Test
  @Tag("full")
  void noTokenStaysAliveUnsaid() throws IOException {
    Path saved = folder.resolve("simpan/login");
    String answers = learner.name() + "\n" + Client.PASSWORD + "\n";
    client.run(answers, "login", SERVER.url("")).exiting(0);
    List<String> first = Files.readAllLines(saved);

    client.run(answers, "login").exiting(0);
    learner.withHeader("Authorization", "Bearer " + first.get(1)).get("/api/v1/me").problem(401);

    Files.write(saved, first);
    assertThat(client.run("", "logout").exiting(0)).contains("is revoked");
    try (var stopped = new TestServer()) {
      Files.write(saved, List.of(stopped.url(""), first.get(1)));
      assertThat(client.run("", "logout").exiting(2))
          .contains("may still be valid", stopped.url("/account"));
    }
    assertThat(saved).doesNotExist();
  }

  @Test
  void aCompilersTextCannotSteerTheTerminal() throws IOException {
    Path source = folder.resolve("풀이 \"1\".java");
    Files.writeString(source, "class A { int 값 = ; } // \033[2J", Charset.forName("MS949"));

    assertThat(client.as(learner).submit("battlefield", source, 1))
        .contains("CE: Compile error", "int 값")
        .doesNotContain("\033");
  }

  @Test
  void aFailedLoginSaysWhyAndSavesNothing() throws IOException {
    String address = "127.0.0.1:" + SERVER.port();
    assertThat(client.run("guess\n", "login", address, "-u", learner.name()).exiting(2))
        .contains("password is wrong");
    assertThat(client.run("guess\n", "login", address, "--token").exiting(2))
        .contains("does not take the token");
    assertThat(client.run("", "login", "ftp://" + address).exiting(2)).contains("not a server's");

    assertThat(folder.resolve("simpan")).doesNotExist();
  }
}
