package dev.simpan.server.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullDiskIT {
  @Test
  @Tag("full")
  void whatWasAcceptedIsJudgedOnceThereIsRoomAgain(@TempDir Path root) throws Exception {
    Doubling.bundleInto(root);
    try (var fleet = new Fleet(new TestServer().withRoot(root).onDiskOf(120))) {
      var learner = Client.newLearner(fleet.web());
      // No judgement is stored yet, so the first one needs a new page on the disk.
      var accepted =
          Stream.generate(() -> learner.submit("doubling", Doubling.RIGHT)).limit(6).toList();
      var worker = fleet.node(2);
      Path filler = fill(fleet.web().home().resolve("filler"));

      // A short source may still fit in a page that the database has.
      String bulky = Doubling.RIGHT + "// " + new BigInteger(100_000, new Random(1)).toString(36);
      var form = new Multipart().file("source", "Main.java", bulky);
      assertThat(learner.post("/api/v1/problems/doubling/submissions", form).problem(503))
          .contains("disk is full");
      worker.startWorker();
      assertThat(
              learner
                  .get("/api/v1/submissions/" + accepted.get(0) + "?wait=8")
                  .json()
                  .path("status")
                  .asText())
          .isNotEqualTo("done");

      Files.delete(filler);
      accepted.forEach(id -> assertThat(learner.verdict(id)).isEqualTo("AC"));
      assertThat(fleet.web().query("select id from ruling")).hasSameSizeAs(accepted);
    }
  }

  @Test
  @Tag("full")
  void aWorkerWithAFullDiskLeavesItsTasksToAnother(@TempDir Path root) throws Exception {
    Doubling.bundleInto(root);
    try (var fleet = new Fleet(new TestServer().withRoot(root))) {
      var learner = Client.newLearner(fleet.web());
      var full = fleet.node(1).onDiskOf(60).startWorker();
      // With the tests in its cache, it fails in the middle of judging.
      assertThat(learner.verdict(learner.submit("doubling", Doubling.RIGHT))).isEqualTo("AC");
      fill(full.home().resolve("filler"));

      long id = learner.submit("doubling", Doubling.RIGHT);
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> full.output().contains("No space left"));
      fleet.node(1).startWorker();
      assertThat(learner.verdict(id)).isEqualTo("AC");
    }
  }

  private static Path fill(Path file) {
    assertThatThrownBy(
            () -> {
              try (var filler = Files.newOutputStream(file)) {
                for (int page = 0; page < 100_000; page++) {
                  filler.write(new byte[4096]);
                }
              }
            })
        .hasMessageContaining("No space left");
    return file;
  }
}
