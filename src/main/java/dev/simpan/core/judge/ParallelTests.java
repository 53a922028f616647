package dev.simpan.core.judge;

import dev.simpan.core.problem.TestCase;
import dev.simpan.core.sandbox.box.SandboxException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Runs tests side by side and hands over their outcomes in test order, so that no verdict depends
 * on which finished first. Closing it stops whatever is still running.
 */
final class ParallelTests implements AutoCloseable {
  /** Keeps every thread busy behind one slow test, and bounds the outputs that wait in the heap. */
  private static final int AHEAD_PER_THREAD = 8;

  @FunctionalInterface
  interface Runner {
    TestOutcome run(TestCase test) throws InterruptedException;
  }

  private final Iterator<TestCase> unstarted;
  private final Runner runner;
  private final ExecutorService threads;
  private final int maxAhead;
  private final Deque<Future<TestOutcome>> started = new ArrayDeque<>();

  ParallelTests(List<TestCase> tests, int width, Runner runner) {
    this.unstarted = tests.iterator();
    this.runner = runner;
    this.threads = Executors.newFixedThreadPool(width, task -> new Thread(task, "judge-test"));
    this.maxAhead = width * AHEAD_PER_THREAD;
  }

  TestOutcome next() throws InterruptedException {
    while (started.size() < maxAhead && unstarted.hasNext()) {
      var test = unstarted.next();
      started.add(threads.submit(() -> runner.run(test)));
    }
    try {
      return started.remove().get();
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
