package dev.simpan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PasswordIT {
  @Test
  @Tag("full")
  void itRecoversAnAccountWhileTheServerRunsAndWhileItIsDown() throws IOException {
    try (var server = new TestServer().forAccountsAlone()) {
      assertThat(password(server, "", "admin").exiting(2)).contains("no installation");
      server.start();
      var admin = Client.admin(server);
      var learner = Client.newLearner(server);
      server.query("update account set disabled = admin returning id");

      String printed = password(server, "", "Admin").exiting(0).strip();

      admin.get("/api/v1/me").problem(401);
      Client.signIn(server, "admin", printed.substring(printed.lastIndexOf(' ') + 1));
      assertThat(password(server, "", "root").exiting(2)).contains("The admins are: admin");
      assertThat(password(server, "short\n", "admin", "--ask").exiting(2)).contains("8 to 200");

      server.stop("TERM");
      password(server, "내가 고른 비밀번호\n", learner.name(), "--ask").exiting(0);

      assertThat(server.home().resolve("postgres/postmaster.pid")).doesNotExist();
      Client.signIn(server.start(), learner.name(), "내가 고른 비밀번호");
    }
  }

  private static Ran password(TestServer server, String input, String... arguments)
      throws IOException {
    String jar = TestServer.ROOT.resolve("target/quarkus-app/quarkus-run.jar").toString();
    return Ran.java(
        Map.of("SIMPAN_HOME", server.home().toString()),
        input,
        Stream.concat(Stream.of("-jar", jar, "password"), Stream.of(arguments)).toList());
  }
}
