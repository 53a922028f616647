package dev.simpan.core.language.toolchain;

import java.lang.System.Logger.Level;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** One thread for jobs that only make later verdicts quicker, and so may be dropped. */
final class IdleWork implements AutoCloseable {
  private static final long STOP_SECONDS = 30;

  interface Job {
    void run() throws InterruptedException;
  }

  private final ExecutorService thread;

  IdleWork(String name) {
    this.thread =
        new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            task -> {
              var made = new Thread(task, name);
              made.setDaemon(true);
              return made;
            },
            new ThreadPoolExecutor.DiscardPolicy());
  }

  void start(Job job) {
    thread.execute(
        () -> {
          try {
            job.run();
          } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
          }
        });
  }

  /** Closing interrupts file operations too, and that is no failure. */
  Level failureLevel() {
    return thread.isShutdown() ? Level.DEBUG : Level.WARNING;
  }

  @Override
  public void close() {
    thread.shutdownNow();
    try {
      thread.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
