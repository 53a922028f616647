package dev.simpan.bench;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A class, and then a whole year, whose programs are all right. */
class CrowdBenchmark {
  @Test
  void aClass() throws IOException {
    measure(300);
  }

  @Test
  void aYear() throws IOException {
    measure(1000);
  }

  private static void measure(int learners) throws IOException {
    try (var server = new TestServer().withDefaults().start()) {
      var solutions = new Solutions("battlefield");
      var tries =
          Stream.generate(() -> new Crowd.Try(solutions.next(), "Accepted", true))
              .limit(learners)
              .toList();
      new Crowd(learners + " learners").rush(server, tries);
    }
  }
}
