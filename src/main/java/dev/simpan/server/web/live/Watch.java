package dev.simpan.server.web.live;

import dev.simpan.server.database.Notifications;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes one look at a time until it is over. Wakes that come meanwhile cause one more look. */
final class Watch {
  private final CompletableFuture<?> over;
  private final Executor threads;
  private final Look look;
  private final AtomicBoolean signalled = new AtomicBoolean();

  /** Starts at one, for the first look. */
  private final AtomicInteger wakes = new AtomicInteger(1);

  @FunctionalInterface
  interface Look {
    /** {@code changed} is false when only a timer has caused the look. */
    void take(boolean changed);
  }

  Watch(CompletableFuture<?> over, Executor threads, Look look) {
    this.over = over;
    this.threads = threads;
    this.look = look;
  }

  /** Takes the first look on the caller's thread, where a refusal still gets its status. */
  void start(Notifications notifications, List<String> topics, Future<?> timer) {
    var subscriptions =
        topics.stream().map(topic -> notifications.subscribe(topic, this::signal)).toList();
    var unused =
        over.whenComplete(
            (result, failure) -> {
              subscriptions.forEach(Notifications.Subscription::cancel);
              timer.cancel(false);
            });
    try {
      look.take(true);
    } catch (RuntimeException e) {
      over.cancel(false);
      throw e;
    }
    if (wakes.decrementAndGet() > 0) {
      threads.execute(this::lookWhileWoken);
    }
  }

  void wake() {
    if (wakes.getAndIncrement() == 0) {
      threads.execute(this::lookWhileWoken);
    }
  }

  private void signal() {
    signalled.set(true);
    wake();
  }

  private void lookWhileWoken() {
    try {
      for (int seen = wakes.get(); seen > 0 && !over.isDone(); seen = wakes.addAndGet(-seen)) {
        look.take(signalled.getAndSet(false));
      }
    } catch (RuntimeException e) {
      over.completeExceptionally(e);
    }
  }
}
