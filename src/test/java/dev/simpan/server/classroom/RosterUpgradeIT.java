package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.PrivateCluster;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class RosterUpgradeIT {
  private static final String RELEASED = "src/test/resources/releases/cc5a40d/database.sql";

  @Test
  void theAccountsOfAnEarlierRosterAreKnownAsSuch() throws Exception {
    try (var server = new TestServer().forAccountsAlone()) {
      try (var cluster = PrivateCluster.start(new Home(server.home()));
          var connection = cluster.login().connect();
          var statement = connection.createStatement()) {
        statement.execute(Files.readString(TestServer.ROOT.resolve(RELEASED)));
        // One pupil of the roster has since chosen a password.
        statement.execute(
            "update public.account set password_hash = '$2a$10$' where username = '20261002'");
      }
      server.start();

      assertThat(server.query("select roster_name from account where not self_registered"))
          .containsExactlyInAnyOrder("이서연", "박도윤");
      assertThat(server.query("select listed_name from account where username = 'minjun'"))
          .containsExactly("김민준");
    }
  }
}
