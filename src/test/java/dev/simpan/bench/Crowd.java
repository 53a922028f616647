package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/**
 * Learners who open a problem, and then submit in the same instant. Until their verdicts come, they
 * hold their pages' event streams open, and impatiently load a page every few seconds.
 */
final class Crowd {
  private static final int MEAN_PAUSE_MS = 3_000;
  private static final String PROBLEM = "/problems/battlefield";

  /**
   * @param verdict as the page words it
   * @param stays whether they keep the page open until the explanation is there
   */
  record Try(String source, String verdict, boolean stays) {}

  /** That instant is {@code start}, as {@link System#nanoTime} has it. The wait is in seconds. */
  record Waited(Try sent, String page, long start, double forVerdict) {}

  private final Collection<Double> submitting = new ConcurrentLinkedQueue<>();
  private final Collection<Double> firstPages = new ConcurrentLinkedQueue<>();
  private final Collection<Double> laterPages = new ConcurrentLinkedQueue<>();
  private final String name;

  Crowd(String name) {
    this.name = name;
  }

  /** Prints how the pages and the verdicts came. */
  List<Waited> rush(List<Client> learners, List<Try> tries) {
    ExecutorService threads = Executors.newCachedThreadPool();
    var ready = new CountDownLatch(tries.size());
    var start = new CompletableFuture<Long>();
    try {
      var all = new ArrayList<CompletableFuture<Waited>>();
      for (int i = 0; i < tries.size(); i++) {
        Client learner = learners.get(i);
        Try sent = tries.get(i);
        all.add(
            CompletableFuture.supplyAsync(
                () -> {
                  try {
                    PageLoads.load(learner, PROBLEM);
                  } finally {
                    ready.countDown();
                  }
                  return practise(learner, sent, start.join(), threads);
                },
                threads));
      }
      Awaitility.await().atMost(Duration.ofMinutes(3)).until(() -> ready.getCount() == 0);
      start.complete(System.nanoTime());
      List<Waited> waits = all.stream().map(CompletableFuture::join).toList();
      report("all pages", Stream.concat(firstPages.stream(), laterPages.stream()).toList());
      report("the page just after submitting", firstPages);
      report("the answer to a submission", submitting);
      reportSeconds("verdicts", waits.stream().map(Waited::forVerdict).toList());
      return waits;
    } finally {
      threads.shutdownNow();
    }
  }

  void reportSeconds(String what, Collection<Double> seconds) {
    Figures.print(
        name + ": " + what,
        "median %.0f s, 95th percentile %.0f s, the last %.0f s, of %d",
        Figures.median(seconds),
        Figures.percentile(95, seconds),
        Collections.max(seconds),
        seconds.size());
  }

  private void report(String what, Collection<Double> times) {
    Figures.print(
        name + ": " + what,
        "median %.0f ms, 95th percentile %.0f ms, of %d",
        Figures.median(times),
        Figures.percentile(95, times),
        times.size());
  }

  private Waited practise(Client learner, Try sent, long start, ExecutorService threads) {
    var form = new Multipart().field("language", "java").field("code", sent.source());
    String own = URI.create(PageLoads.post(learner, PROBLEM, form)).getPath();
    submitting.add((System.nanoTime() - start) / 1e6);
    firstPages.add(Figures.milliseconds(() -> PageLoads.load(learner, own)));

    var verdict =
        CompletableFuture.supplyAsync(
            () -> {
              assertThat(PageLoads.load(learner, own + "/events"))
                  .contains("event: end", sent.verdict());
              return (System.nanoTime() - start) / 1e9;
            },
            threads);
    var explained =
        verdict.thenRun(
            () -> {
              if (sent.stays()) {
                assertThat(PageLoads.load(learner, own + "/explanation/events"))
                    .contains("event: end");
              }
            });
    var random = new Random(own.hashCode());
    var paths = List.of(own, "/", own, "/submissions", own, PROBLEM);
    while (!verdict.isDone()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(2 * MEAN_PAUSE_MS)));
      String path = paths.get(random.nextInt(paths.size()));
      laterPages.add(Figures.milliseconds(() -> PageLoads.load(learner, path)));
    }
    explained.join();
    return new Waited(sent, own, start, verdict.join());
  }
}
