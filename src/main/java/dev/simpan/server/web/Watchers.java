package dev.simpan.server.web;

import dev.simpan.server.database.Signals;
import dev.simpan.server.database.StoredJson;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import jakarta.ws.rs.sse.Sse;
import jakarta.ws.rs.sse.SseEventSink;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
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

  /**
   * A stream notices a closed tab only when it writes, and proxies cut a silent one. Each beat also
   * shows what changes without a signal, such as a place in the queue.
   */
  private static final int HEARTBEAT_SECONDS = 3;

  private final Signals signals;
  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(4);

  Watchers(Signals signals) {
    this.signals = signals;
  }

  /** The part of a page that changes by itself, and whether it has stopped changing. */
  public record LivePart(String html, boolean finished) {}

  /** The state once it has ended, or as it is when {@code wait} seconds have passed. */
  public <T> CompletionStage<T> await(
      String topic, @Nullable String wait, Supplier<T> state, Predicate<T> ended) {
    var deadline = Instant.now().plus(patience(wait));
    T first = state.get();
    if (ended.test(first) || !Instant.now().isBefore(deadline)) {
      return CompletableFuture.completedFuture(first);
    }
    var result = new CompletableFuture<T>();
    var watch =
        new Watch(
            result,
            () -> {
              T current = state.get();
              if (ended.test(current) || !Instant.now().isBefore(deadline)) {
                result.complete(current);
              }
            });
    long left = Duration.between(Instant.now(), deadline).toMillis() + 5;
    watch.start(topic, threads.schedule(watch::wake, left, TimeUnit.MILLISECONDS));
    return result;
  }

  /**
   * Sends the part whenever it changes: as the event {@code update}, and at last as {@code end}.
   */
  public void stream(String topic, Sse sse, SseEventSink sink, Supplier<LivePart> state) {
    // A refusal must come before the stream opens, or it would have no status.
    var unusedState = state.get();
    var over = new CompletableFuture<Boolean>();
    var sent = new AtomicReference<LivePart>();
    var watch =
        new Watch(
            over,
            () -> {
              LivePart part = state.get();
              var event =
                  part.equals(sent.getAndSet(part))
                      ? sse.newEventBuilder().comment("unchanged").build()
                      // As one JSON string, since the event format would change line breaks.
                      : sse.newEvent(
                          part.finished() ? "end" : "update", StoredJson.write(part.html()));
              var unused =
                  sink.send(event)
                      .whenComplete(
                          (done, failure) -> {
                            if (failure != null || part.finished()) {
                              over.complete(true);
                            }
                          });
            });
    var unused = over.whenCompleteAsync((done, failure) -> sink.close(), threads);
    watch.start(
        topic,
        threads.scheduleWithFixedDelay(
            watch::wake, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS));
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

  /** Takes one look at a time until it is over. Signals that come meanwhile cause one more look. */
  private final class Watch {
    private final CompletableFuture<?> over;
    private final Runnable look;
    private final AtomicInteger wakes = new AtomicInteger();

    Watch(CompletableFuture<?> over, Runnable look) {
      this.over = over;
      this.look = look;
    }

    void start(String topic, Future<?> timer) {
      var subscription = signals.subscribe(topic, this::wake);
      var unused =
          over.whenComplete(
              (result, failure) -> {
                subscription.cancel();
                timer.cancel(false);
              });
      wake();
    }

    void wake() {
      if (wakes.getAndIncrement() == 0) {
        threads.execute(this::lookWhileWoken);
      }
    }

    private void lookWhileWoken() {
      try {
        for (int seen = wakes.get(); seen > 0 && !over.isDone(); seen = wakes.addAndGet(-seen)) {
          look.run();
        }
      } catch (RuntimeException e) {
        over.completeExceptionally(e);
      }
    }
  }
}
