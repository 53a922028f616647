package dev.simpan.bench;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** The queue's own ceiling: tasks that find their submission judged already, and run nothing. */
class QueueBenchmark {
  private static final int TASKS = 5_000;
  private static final int SUBJECTS = 20;

  @Test
  void measure() {
    try (var server = new TestServer().with("SIMPAN_SLOTS", "8").start()) {
      var client = Client.admin(server);
      IntStream.range(0, SUBJECTS)
          .forEach(i -> client.judged(client.submit("battlefield", "not Java")));
      server.query(
          """
          with added as (
            insert into queue_submissions (task_name, task_instance, execution_time, picked, version, priority)
            select 'judge', (1 + n %% %d) || ':' || n, now(), false, 1, 0 from generate_series(1, %d) n
          )
          select pg_notify('simpan', 'queue_submissions')
          """
              .formatted(SUBJECTS, TASKS));
      double taken =
          Figures.milliseconds(
              () ->
                  Awaitility.await()
                      .atMost(Duration.ofMinutes(2))
                      .pollInterval(Duration.ofMillis(250))
                      .until(
                          () -> server.query("select 1 from queue_submissions limit 1").isEmpty()));
      Figures.print(
          "The queue's ceiling, with 8 threads", "%.0f tasks a second", TASKS * 1000 / taken);
    }
  }
}
