package dev.simpan.bench;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A class, and then a whole year, whose programs are all right. */
class CrowdBenchmark {
  @Test
  void aClass() throws IOException {
    measure(300, "300 learners", "300 learners again");
  }

  @Test
  void aYear() throws IOException {
    measure(1000, "1,000 learners");
  }

  /** The first rush meets a server that has just started. */
  private static void measure(int count, String... rushes) throws IOException {
    try (var server = new TestServer().withDefaults().start()) {
      var solutions = new Solutions("battlefield");
      var learners = SeededLearners.create(server, count);
      for (String name : rushes) {
        var tries =
            Stream.generate(() -> new Crowd.Try(solutions.next(), "Accepted", true))
                .limit(count)
                .toList();
        new Crowd(name).rush(learners, tries);
      }
    }
  }
}
