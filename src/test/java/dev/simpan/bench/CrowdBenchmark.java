package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * 300 learners open a problem, and then submit in the same instant. Until their verdicts come, they
 * hold their pages' event streams open, and impatiently load a page every few seconds.
 */
class CrowdBenchmark {
  private static final int LEARNERS = 300;
  private static final int MEAN_PAUSE_MS = 3_000;
  private static final String PROBLEM = "/problems/battlefield";

  private final Collection<Double> submitting = new ConcurrentLinkedQueue<>();
  private final Collection<Double> firstPages = new ConcurrentLinkedQueue<>();
  private final Collection<Double> laterPages = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  @Test
  void measure() throws IOException {
    try (var server = new TestServer().withDefaults().start()) {
      var solutions = new Solutions("battlefield");
      var learners = SeededLearners.create(server, LEARNERS);
      learners.forEach(learner -> learner.get(PROBLEM).expect(200));
      double all =
          Figures.milliseconds(
              () ->
                  learners.stream()
                      .map(learner -> practise(learner, solutions.next()))
                      .toList()
                      .forEach(CompletableFuture::join));
      report("all pages", Stream.concat(firstPages.stream(), laterPages.stream()).toList());
      report("the page just after submitting", firstPages);
      report("the answer to a submission", submitting);
      Figures.print("300 learners: the last verdict", "%.0f s", all / 1000);
    } finally {
      threads.shutdownNow();
    }
  }

  private static void report(String what, Collection<Double> times) {
    Figures.print(
        "300 learners: " + what,
        "median %.0f ms, 95th percentile %.0f ms, of %d",
        Figures.median(times),
        Figures.percentile(95, times),
        times.size());
  }

  private CompletableFuture<Void> practise(Client learner, String source) {
    var form = new Multipart().field("language", "java").field("code", source);
    return CompletableFuture.runAsync(
        () -> {
          long sent = System.nanoTime();
          String own = learner.post(PROBLEM, form).expect(303).header("Location");
          submitting.add((System.nanoTime() - sent) / 1e6);
          firstPages.add(Figures.milliseconds(() -> learner.get(own).expect(200)));
          var verdict = CompletableFuture.supplyAsync(() -> learner.get(own + "/events"), threads);
          var random = new Random(own.hashCode());
          var paths = List.of(own, "/", own, "/submissions", own, PROBLEM);
          while (!verdict.isDone()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(2 * MEAN_PAUSE_MS)));
            String path = paths.get(random.nextInt(paths.size()));
            laterPages.add(Figures.milliseconds(() -> learner.get(path).expect(200)));
          }
          assertThat(verdict.join().text()).contains("event: end", "Accepted");
          assertThat(learner.get(own + "/explanation/events").text()).contains("event: end");
        },
        threads);
  }
}
