package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.WrongProgram;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/**
 * A crowd in which half of the programs are wrong, and one more in ten loops for ever. Every other
 * learner keeps the page open for the explanation.
 */
class RushBenchmark {
  private static final int LEARNERS = 300;
  private static final String ENDED =
      "select '/submissions/' || submission_id from explanation where verdict <> 'AC' and status <> 'SEARCHING'";

  @Test
  void measure() throws IOException {
    ScheduledExecutorService observer = Executors.newSingleThreadScheduledExecutor();
    try (var server = new TestServer().withDefaults().start()) {
      var crowd = new Crowd("A mixed rush");
      var explainedAt = new ConcurrentHashMap<String, Long>();
      observer.scheduleWithFixedDelay(
          () ->
              server.query(ENDED).forEach(page -> explainedAt.putIfAbsent(page, System.nanoTime())),
          1,
          1,
          TimeUnit.SECONDS);

      List<Crowd.Waited> failed =
          crowd.rush(SeededLearners.create(server, LEARNERS), tries()).stream()
              .filter(waited -> !waited.sent().verdict().equals("Accepted"))
              .toList();
      Awaitility.await()
          .atMost(Duration.ofMinutes(30))
          .until(() -> explainedAt.size() == failed.size());

      for (boolean stays : List.of(true, false)) {
        crowd.reportSeconds(
            stays ? "explanations, page open" : "explanations, page closed",
            failed.stream()
                .filter(waited -> waited.sent().stays() == stays)
                .map(waited -> (explainedAt.get(waited.page()) - waited.start()) / 1e9)
                .toList());
      }
      assertThat(server.query("select status from explanation where verdict <> 'AC'"))
          .hasSameSizeAs(failed)
          .containsOnly("FOUND");
    } finally {
      observer.shutdownNow();
    }
  }

  private static List<Crowd.Try> tries() throws IOException {
    var right = new Solutions("battlefield");
    var wrong = new ArrayList<String>();
    for (WrongProgram program : WrongProgram.all()) {
      if (program.program().matches("battlefield/.*\\.java") && program.verdict() == Verdict.WA) {
        wrong.add(program.source().text());
      }
    }
    var looping = new Solutions("java", "problems/battlefield/submissions/time_limit_exceeded");
    var tries = new ArrayList<Crowd.Try>();
    for (int i = 0; i < LEARNERS; i++) {
      boolean stays = i / 10 % 2 == 0;
      if (i % 10 == 0) {
        tries.add(new Crowd.Try(looping.next(), "verdict-TLE", stays));
      } else if (i % 2 == 1) {
        tries.add(
            new Crowd.Try(
                wrong.get(i / 2 % wrong.size()) + "\nclass Variant" + i + " {}\n",
                "verdict-WA",
                stays));
      } else {
        tries.add(new Crowd.Try(right.next(), "Accepted", stays));
      }
    }
    return tries;
  }
}
