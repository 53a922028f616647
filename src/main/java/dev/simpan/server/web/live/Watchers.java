package dev.simpan.server.web.live;

import dev.simpan.server.database.Notifications;
import dev.simpan.server.web.ClientBudget;
import dev.simpan.server.web.Connections;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import io.quarkus.arc.Arc;
import io.quarkus.arc.ManagedContext;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jboss.resteasy.core.ResteasyContext;
import org.jboss.resteasy.spi.HttpResponse;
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

  /** For what every open page holds for hours. It is within the silence that live.js waits out. */
  private static final int SLOW_HEARTBEAT_SECONDS = 15;

  /** About what a waiting request keeps in memory. */
  static final int REQUEST_BYTES = 16 * 1024;

  private static final long MAX_HELD_BYTES = 48L << 20;

  private final Notifications notifications;
  private final RequestContext context;
  private final ClientBudget budget = new ClientBudget(MAX_HELD_BYTES);
  private final ScheduledThreadPoolExecutor threads = new ScheduledThreadPoolExecutor(4);

  Watchers(Notifications notifications, RequestContext context) {
    this.notifications = notifications;
    this.context = context;
    threads.setRemoveOnCancelPolicy(true);
  }

  /** The state once it has ended, or as it is when {@code wait} seconds have passed. */
  public <T> CompletionStage<T> await(
      String topic, @Nullable String wait, Supplier<T> state, Predicate<T> ended) {
    return await(topic, wait, state, ended, () -> {});
  }

  /** The same. However it ends, {@code afterwards} is run, and must not block. */
  public <T> CompletionStage<T> await(
      String topic,
      @Nullable String wait,
      Supplier<T> state,
      Predicate<T> ended,
      Runnable afterwards) {
    Duration patience = patience(wait);
    if (patience.isZero()) {
      try {
        return CompletableFuture.completedFuture(state.get());
      } finally {
        afterwards.run();
      }
    }
    long deadline = System.nanoTime() + patience.toNanos();
    var result = new CompletableFuture<T>();
    share(result, () -> result.completeExceptionally(Refusal.busy()), afterwards);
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
        notifications,
        List.of(topic),
        threads.schedule(watch::wake, patience.toNanos(), TimeUnit.NANOSECONDS));
    return result.isDone() ? result : inRequestScope(result);
  }

  /** RESTEasy writes a reply on the thread that completes it, and an error needs its request. */
  private <T> CompletionStage<T> inRequestScope(CompletableFuture<T> result) {
    ManagedContext requests = Arc.container().requestContext();
    var scope = requests.getState();
    var reply = new CompletableFuture<T>();
    var unused =
        result.whenCompleteAsync(
            (value, failure) -> {
              requests.activate(scope);
              try {
                if (failure == null) {
                  reply.complete(value);
                } else {
                  reply.completeExceptionally(failure);
                }
              } finally {
                requests.deactivate();
              }
            },
            threads);
    return reply;
  }

  /**
   * Answers the current request with events. It reads the state once for each signal, and keeps the
   * page's part up to date with it.
   */
  public void stream(String topic, Supplier<LivePart> state) {
    stream(topic, state, () -> {});
  }

  /** The same. However it ends, {@code afterwards} is run, and must not block. */
  public void stream(String topic, Supplier<LivePart> state, Runnable afterwards) {
    stream(List.of(topic), HEARTBEAT_SECONDS, state, afterwards);
  }

  /** For a part that changes only with a signal, or need not follow the clock closely. */
  public void streamQuietly(List<String> topics, Supplier<LivePart> state) {
    stream(topics, SLOW_HEARTBEAT_SECONDS, state, () -> {});
  }

  private void stream(
      List<String> topics, int heartbeat, Supplier<LivePart> state, Runnable afterwards) {
    var request = ResteasyContext.getRequiredContextData(RoutingContext.class).request();
    var over = new CompletableFuture<Void>();
    var share = share(over, () -> Connections.abort(request), afterwards);
    var watch = new Watch(over, threads, new EventStream(request.response(), state, over, share));
    watch.start(
        notifications,
        topics,
        threads.scheduleWithFixedDelay(watch::wake, heartbeat, heartbeat, TimeUnit.SECONDS));
    // RESTEasy closes this stream when the route returns, and closing its own would end the events.
    ResteasyContext.getRequiredContextData(HttpResponse.class)
        .setOutputStream(OutputStream.nullOutputStream());
    var unused =
        over.whenComplete(
            (done, failure) -> {
              // The browser then connects again.
              if (!request.response().ended()) {
                request.response().end();
              }
            });
  }

  private ClientBudget.Share share(CompletableFuture<?> over, Runnable drop, Runnable afterwards) {
    var share = budget.open(context.client(), drop);
    var unused =
        over.whenComplete(
            (result, failure) -> {
              share.close();
              afterwards.run();
            });
    share.resize(REQUEST_BYTES);
    return share;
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
