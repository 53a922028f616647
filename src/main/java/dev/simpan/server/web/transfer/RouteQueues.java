package dev.simpan.server.web.transfer;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs each route's posts a few at a time. When a class submits or signs in at one instant, the
 * rest wait without a thread or a connection to the database, and no other route stands behind
 * them.
 */
@Singleton
class RouteQueues {
  static final int WIDTH = Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors()));
  static final int MAX_WAITING = 1000;
  private static final int IDLE_SECONDS = 30;

  private final Map<String, ExecutorService> queues = new ConcurrentHashMap<>();

  /**
   * False if the queue is full.
   *
   * @param bulky whether it is a large body that anybody can send. Those of all routes share one
   *     queue, which bounds their memory together
   */
  boolean offer(Method route, boolean bulky, Runnable post) {
    String name =
        bulky ? "bulky" : route.getDeclaringClass().getSimpleName() + "." + route.getName();
    try {
      queues.computeIfAbsent(name, RouteQueues::newQueue).execute(post);
      return true;
    } catch (RejectedExecutionException full) {
      return false;
    }
  }

  @PreDestroy
  void stop() {
    queues.values().forEach(ExecutorService::shutdownNow);
  }

  private static ExecutorService newQueue(String name) {
    var queue =
        new ThreadPoolExecutor(
            WIDTH,
            WIDTH,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MAX_WAITING),
            work -> new Thread(work, "post-" + name));
    queue.allowCoreThreadTimeOut(true);
    return queue;
  }
}
