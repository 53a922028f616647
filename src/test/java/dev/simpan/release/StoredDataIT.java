package dev.simpan.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import dev.simpan.server.database.DatabaseLogin;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.PrivateCluster;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a release stored opens whole, nothing is rejudged, and its waiting tasks are done. */
class StoredDataIT {
  @ParameterizedTest
  @MethodSource("dev.simpan.release.Release#all")
  void itsDatabaseOpensInPlaceAndTheClassGoesOn(Release release) throws Exception {
    try (var server = serverFor(release)) {
      try (var cluster = PrivateCluster.start(new Home(server.home()))) {
        load(release, cluster.login());
      }
      opensWhole(release, server.start());
      goesOn(release, server);
    }
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("dev.simpan.release.Release#all")
  void itsBackupIsRestoredAndTheClassGoesOn(Release release) throws IOException {
    try (var server = serverFor(release)) {
      String backup = release.file("backup.zip").toString();
      assertThat(server.run("restore", backup)).as(server::output).isZero();
      opensWhole(release, server.start());
      goesOn(release, server);
    }
  }

  /** It runs no tasks, so whatever it shows was stored. */
  private static TestServer serverFor(Release release) {
    return new TestServer()
        .withRoot(release.folder())
        .with("SIMPAN_SLOTS", "0")
        .with("SIMPAN_SEARCH_SECONDS", "30");
  }

  private static void load(Release release, DatabaseLogin login) throws Exception {
    try (var connection = login.connect();
        var statement = connection.createStatement()) {
      connection.setAutoCommit(false);
      statement.execute(Files.readString(release.file("database.sql")));
      connection.commit();
    }
  }

  private static void opensWhole(Release release, TestServer server) throws IOException {
    new Transcript(release, server).replay("opened.jsonl");
  }

  private static void goesOn(Release release, TestServer server) throws IOException {
    try (var worker = new TestServer().joining(server).with("SIMPAN_SEARCH_SECONDS", "30")) {
      worker.startWorker();
      var transcript = new Transcript(release, server);
      transcript.await("worked.jsonl");
      // Again, in case a task has since changed what was right at first.
      transcript.replay("worked.jsonl");
      transcript.replay("continued.jsonl");
    }
  }
}
