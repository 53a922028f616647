package dev.simpan.core.judge;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.TestCase;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Predicate;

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

  private record Started(TestCase test, Future<TestOutcome> outcome) {}

  private final Iterator<TestCase> unstarted;
  private final Predicate<TestCase> needed;
  private final Function<TestCase, Object> identity;
  private final Runner runner;
  private final TestThreads threads;
  private final int maxAhead;
  private final Map<Object, Started> started = new HashMap<>();
  private final Map<Object, TestOutcome> finished;

  /** Tests of equal identity are run once, and not at all if their outcome is {@code known}. */
  ParallelTests(
      List<TestCase> tests,
      Predicate<TestCase> needed,
      Function<TestCase, Object> identity,
      Map<Object, TestOutcome> known,
      int width,
      Runner runner) {
    this.unstarted = tests.iterator();
    this.needed = needed;
    this.identity = identity;
    this.finished = new HashMap<>(known);
    this.runner = runner;
    this.threads = new TestThreads(width);
    this.maxAhead = width * AHEAD_PER_THREAD;
  }

  /** Ask for the tests in their order. Those that are no longer needed are stopped. */
  TestOutcome outcomeOf(TestCase test) throws InterruptedException {
    Object key = identity.apply(test);
    TestOutcome known = finished.get(key);
    if (known != null) {
      return known;
    }
    for (var other : List.copyOf(started.entrySet())) {
      if (!other.getKey().equals(key) && !needed.test(other.getValue().test())) {
        other.getValue().outcome().cancel(true);
        started.remove(other.getKey());
      }
    }
    start(test);
    while (started.size() < maxAhead && unstarted.hasNext()) {
      start(unstarted.next());
    }
    TestOutcome outcome = TestThreads.await(requireNonNull(started.remove(key)).outcome());
    finished.put(key, outcome.withoutDetails());
    return outcome;
  }

  private void start(TestCase test) {
    Object key = identity.apply(test);
    if (needed.test(test) && !finished.containsKey(key)) {
      started.computeIfAbsent(
          key, unused -> new Started(test, threads.start(() -> runner.run(test))));
    }
  }

  @Override
  public void close() {
    threads.close();
  }
}
