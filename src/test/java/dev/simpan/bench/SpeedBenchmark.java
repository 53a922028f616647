package dev.simpan.bench;

import static dev.simpan.bench.Figures.median;
import static dev.simpan.bench.Figures.milliseconds;
import static dev.simpan.bench.Figures.print;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simpan with its default settings against the bare pipeline, on the same tests in one run. */
class SpeedBenchmark {
  private static final int BURST = 30;
  private static final int ROUNDS = 2;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private TestServer server;
  private Client client;

  @Test
  void measure(@TempDir Path folder) throws Exception {
    try (var started =
        new TestServer().withDefaults().with("SIMPAN_JAVA_HOME", BarePipeline.JAVA_HOME).start()) {
      server = started;
      client = Client.admin(server);
      for (String slug : List.of("battlefield", "rpg-extreme")) {
        var bare = BarePipeline.of(client, slug, folder);
        var solutions = new Solutions(slug);
        accepted(slug, slug, solutions, bare);
        unshared(slug, solutions, bare);
        failed(slug, solutions, bare);
        burst(slug, solutions, bare);
      }
      awaitIdle();
      print("Idle server, database and waiting JVMs", "%d MiB PSS", pssKiB() / 1024);

      server.stop("TERM");
      server.with("SIMPAN_POOL_MIB", "0").start();
      var solutions = new Solutions("battlefield");
      verdictTime("battlefield", solutions.next(), "AC");
      double unwarmed = verdictTime("battlefield", solutions.next(), "AC");
      awaitIdle();
      print(
          "With SIMPAN_POOL_MIB=0",
          "%d MiB PSS; battlefield AC in %.0f ms",
          pssKiB() / 1024,
          unwarmed);
    }
  }

  @Test
  void measureOtherLanguages(@TempDir Path folder) throws Exception {
    try (var started = new TestServer().withDefaults().start()) {
      server = started;
      client = Client.admin(server);
      RoadTrip.publish(client);
      var bare = BarePipeline.of(client, RoadTrip.SLUG, folder);
      for (String extension : List.of("cpp", "py")) {
        var solutions = new Solutions(extension, "src/test/resources/bench/" + RoadTrip.SLUG);
        accepted(RoadTrip.SLUG + " in " + extension, RoadTrip.SLUG, solutions, bare);
      }
    }
  }

  private void accepted(String what, String slug, Solutions solutions, BarePipeline bare) {
    double cold = verdictTime(slug, solutions.fileName(), solutions.next(), "AC");
    var ours = new ArrayList<Double>();
    var theirs = new ArrayList<Double>();
    for (int i = 0; i < ROUNDS * solutions.styles(); i++) {
      String source = solutions.next();
      ours.add(verdictTime(slug, solutions.fileName(), source, "AC"));
      awaitIdle();
      theirs.add(milliseconds(() -> bare.judge(solutions.fileName(), source)));
    }
    compare(what + ": AC, against the bare pipeline", median(ours), median(theirs));
    compare(what + ": the first AC, against the same", cold, median(theirs));
  }

  private void unshared(String slug, Solutions solutions, BarePipeline bare) {
    var ours = new ArrayList<Double>();
    var theirs = new ArrayList<Double>();
    for (int i = 0; i < solutions.styles(); i++) {
      String source = solutions.nextUnshared();
      ours.add(verdictTime(slug, source, "AC"));
      awaitIdle();
      theirs.add(milliseconds(() -> bare.judge(solutions.fileName(), source)));
    }
    compare(slug + ": AC of a program that may not share", median(ours), median(theirs));
  }

  private void failed(String slug, Solutions solutions, BarePipeline bare) {
    var compileErrors = new ArrayList<Double>();
    var wrongAnswers = new ArrayList<Double>();
    var javac = new ArrayList<Double>();
    for (int i = 0; i < solutions.styles(); i++) {
      String source = solutions.next();
      compileErrors.add(verdictTime(slug, source + "class Broken { int n = \"\"; }", "CE"));
      wrongAnswers.add(verdictTime(slug, solutions.nextWrong(), "WA"));
      awaitIdle();
      javac.add(milliseconds(() -> bare.compile(source)));
    }
    compare(slug + ": CE, against a cold javac", median(compileErrors), median(javac));
    compare(slug + ": WA on sample 1, against a cold javac", median(wrongAnswers), median(javac));
  }

  private void burst(String slug, Solutions solutions, BarePipeline bare) {
    awaitIdle();
    var sources = Stream.generate(solutions::next).limit(BURST).toList();
    double ours =
        milliseconds(
            () ->
                sources.stream().map(source -> client.submit(slug, source)).toList().stream()
                    .forEach(id -> assertThat(client.verdict(id)).isEqualTo("AC")));
    awaitIdle();
    var threads = Executors.newFixedThreadPool(CORES);
    double theirs =
        milliseconds(
            () ->
                sources.stream()
                    .map(
                        source ->
                            CompletableFuture.runAsync(
                                () -> bare.judge(solutions.fileName(), source), threads))
                    .toList()
                    .forEach(CompletableFuture::join));
    threads.shutdown();
    print(
        slug + ": burst, against the bare pipeline",
        "%.2f (%.0f / %.0f a minute)",
        theirs / ours,
        BURST * 60_000 / ours,
        BURST * 60_000 / theirs);
  }

  private double verdictTime(String slug, String source, String verdict) {
    return verdictTime(slug, "Main.java", source, verdict);
  }

  private double verdictTime(String slug, String fileName, String source, String verdict) {
    awaitIdle();
    return milliseconds(
        () -> assertThat(client.verdict(client.submit(slug, fileName, source))).isEqualTo(verdict));
  }

  private static void compare(String what, double ours, double theirs) {
    print(what, "%.2f (%.0f / %.0f ms)", ours / theirs, ours, theirs);
  }

  /** Until the server has refilled its pool and ended its background work. */
  private void awaitIdle() {
    var last = new AtomicLong();
    Awaitility.await()
        .atMost(Duration.ofMinutes(2))
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(400))
        .until(
            () -> {
              // Searches of accepted programs would begin later, and slow the bare pipeline down.
              server.query("delete from queue_surveys where not picked returning 1");
              long used =
                  processes()
                      .mapToLong(p -> p.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
                      .sum();
              return Math.abs(used - last.getAndSet(used)) <= 60
                  && server.query("select 1 from queue_surveys").isEmpty();
            });
  }

  private long pssKiB() {
    long total = 0;
    for (ProcessHandle process : processes().toList()) {
      try {
        String rollup = Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup"));
        total += Long.parseLong(rollup.replaceFirst("(?s).*?\nPss: +(\\d+).*", "$1"));
      } catch (IOException ended) {
        // It holds nothing any more.
      }
    }
    return total;
  }

  private Stream<ProcessHandle> processes() {
    return Stream.concat(Stream.of(server.process()), server.process().descendants());
  }
}
