package dev.simpan.core.judge;

import dev.simpan.core.sandbox.box.SandboxException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The threads that run one program's tests. Closing them stops whatever is still running. */
final class TestThreads implements AutoCloseable {
  private final ExecutorService threads;

  TestThreads(int width) {
    this.threads = Executors.newFixedThreadPool(width, task -> new Thread(task, "judge-test"));
  }

  <T> Future<T> start(Callable<T> test) {
    return threads.submit(test);
  }

  static <T> T await(Future<T> test) throws InterruptedException {
    try {
      return test.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SandboxException broken) {
        throw broken;
      }
      throw new IllegalStateException("A test's thread failed", e);
    }
  }

  /** Waits even when interrupted: the program's files must outlive its runs. */
  @Override
  public void close() {
    threads.shutdownNow();
    boolean interrupted = false;
    while (!threads.isTerminated()) {
      try {
        threads.awaitTermination(1, TimeUnit.MINUTES);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
