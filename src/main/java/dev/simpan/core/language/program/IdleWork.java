package dev.simpan.core.language.program;

import java.lang.System.Logger.Level;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads for jobs that only make later verdicts quicker, and so may be dropped. */
public final class IdleWork implements AutoCloseable {
  private static final long STOP_SECONDS = 30;

  public interface Job {
    void run() throws InterruptedException;
  }

  private final ThreadPoolExecutor threads;

  public IdleWork(String name, int jobsAtOnce) {
    this.threads =
        new ThreadPoolExecutor(
            jobsAtOnce,
            jobsAtOnce,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            task -> {
              var made = new Thread(task, name);
              made.setDaemon(true);
              return made;
            },
            new ThreadPoolExecutor.DiscardPolicy());
    threads.allowCoreThreadTimeOut(true);
  }

  public void start(Job job) {
    threads.execute(
        () -> {
          try {
            job.run();
          } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
          }
        });
  }

  /** Closing interrupts file operations too, and that is no failure. */
  public Level failureLevel() {
    return threads.isShutdown() ? Level.DEBUG : Level.WARNING;
  }

  @Override
  public void close() {
    threads.shutdownNow();
    try {
      threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
