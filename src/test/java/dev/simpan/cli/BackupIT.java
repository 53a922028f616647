package dev.simpan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupIT {
  private static final String EVERYTHING =
      """
      select a::text from account a union all select r::text from revision r
      union all select t::text from revision_test t union all select j::text from judgement j
      union all select hash || md5(bytes) from blob_chunk order by 1
      """;

  @Test
  @Tag("full")
  void aBackupTakenWhileServingComesBackWholeAndOnlyIntoAnEmptyHome(@TempDir Path folder)
      throws IOException {
    Doubling.bundleInto(folder);
    Path file = folder.resolve("백업 1.zip");
    try (var original = new TestServer().withRoot(folder).start();
        var command = new TestServer().with("SIMPAN_HOME", original.home().toString());
        var restored = new TestServer().withRoot(folder)) {
      var learner = Client.newLearner(original);
      long id = learner.submit("doubling", Doubling.WRONG_FROM_100);
      learner.judged(id);
      var admin = Client.admin(original);
      admin.publish("doubling", new Doubling(admin, "doubling").upload(Map.of("big.in", "500\n")));
      assertThat(command.run("backup", file.toString())).as(command::output).isZero();
      var stored = original.query(EVERYTHING);

      assertThat(command.run("restore", file.toString())).isEqualTo(2);
      assertThat(command.output()).contains("already in use");
      original.stop("TERM");
      assertThat(command.run("restore", file.toString())).isEqualTo(2);
      assertThat(command.output()).contains("is not empty");

      byte[] bytes = Files.readAllBytes(file);
      Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, bytes.length - 100));
      bytes[bytes.length / 2] ^= 1;
      for (Path damaged : List.of(cut, Files.write(folder.resolve("flipped"), bytes))) {
        assertThat(restored.run("restore", damaged.toString())).isEqualTo(2);
        assertThat(restored.output()).contains("is damaged");
        assertThat(restored.home()).doesNotExist();
      }

      assertThat(restored.run("restore", file.toString())).as(restored::output).isZero();
      assertThat(restored.start().query(EVERYTHING)).isEqualTo(stored);
      var again = Client.signIn(restored, learner.name(), Client.PASSWORD);
      assertThat(again.verdict(id)).isEqualTo("WA");
      assertThat(again.verdict(again.submit("doubling", Doubling.RIGHT))).isEqualTo("AC");
    }
  }

  @Test
  void anInterruptedBackupLeavesNothingBehind(@TempDir Path folder) throws Exception {
    TestServer server = TestServer.shared();
    Path file = Files.writeString(folder.resolve("simpan.zip"), "the older backup");
    Files.writeString(folder.resolve(".simpan-123.partial"), "left by kill -9");
    try (var command = new TestServer().joining(server);
        var connection = server.database().connect()) {
      // pg_dump waits for this lock.
      Sql.connecting(server.database()).execute("create table held ()");
      connection.setAutoCommit(false);
      connection.createStatement().execute("lock table held");
      var exit = CompletableFuture.supplyAsync(() -> command.run("backup", file.toString()));
      String waiting = "select 1 from pg_locks where not granted and relation = 'held'::regclass";
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> !server.query(waiting).isEmpty());
      TestServer.signal(command.process().pid(), "INT");
      assertThat(exit.join()).isEqualTo(130);
      connection.createStatement().execute("drop table held");
      connection.commit();
    }
    assertThat(folder.toFile().list()).containsExactly("simpan.zip");
    assertThat(file).hasContent("the older backup");
  }
}
