package dev.simpan.server.web;

import dev.simpan.server.database.Signals;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import jakarta.ws.rs.sse.Sse;
import jakarta.ws.rs.sse.SseEventSink;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows work in progress for those who wait on it, holding no thread for them: an API call with
 * {@code ?wait=}, or a page with server-sent events.
 */
@Singleton
public class Watchers {
  private static final int MAX_WAIT_SECONDS = 60;

  /** A stream notices a closed tab only when it writes, and proxies cut a silent one. */
  private static final int HEARTBEAT_SECONDS = 3;

  private final Signals signals;
  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(4);

  Watchers(Signals signals) {
    this.signals = signals;
  }

  /** The state once it has ended, or as it is when {@code wait} seconds have passed. */
  public <T> CompletionStage<T> await(
      String topic, @Nullable String wait, Supplier<T> state, Predicate<T> ended) {
    Duration patience = patience(wait);
    long deadline = System.nanoTime() + patience.toNanos();
    var result = new CompletableFuture<T>();
    var watch =
        new Watch(
            result,
            threads,
            changed -> {
              T current = state.get();
              if (ended.test(current) || System.nanoTime() - deadline >= 0) {
                result.complete(current);
              }
            });
    watch.start(
        signals, topic, threads.schedule(watch::wake, patience.toNanos(), TimeUnit.NANOSECONDS));
    return result;
  }

  /** Reads the state once for each signal, and keeps the page's part up to date with it. */
  public void stream(String topic, Sse sse, SseEventSink sink, Supplier<LivePart> state) {
    var over = new CompletableFuture<Boolean>();
    var watch = new Watch(over, threads, new EventStream(sse, sink, state, over));
    watch.start(
        signals,
        topic,
        threads.scheduleWithFixedDelay(
            watch::wake, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS));
    var unused = over.whenCompleteAsync((done, failure) -> sink.close(), threads);
  }

  @PreDestroy
  void stop() {
    threads.shutdownNow();
  }

  private static Duration patience(@Nullable String wait) {
    if (wait == null || wait.isEmpty()) {
      return Duration.ZERO;
    }
    if (!wait.matches("\\d{1,9}(\\.\\d{1,9})?")) {
      throw Refusal.invalid("web.bad-wait", MAX_WAIT_SECONDS);
    }
    return Duration.ofMillis((long) (1000 * Math.min(Double.parseDouble(wait), MAX_WAIT_SECONDS)));
  }
}
