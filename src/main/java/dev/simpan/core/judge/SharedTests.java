package dev.simpan.core.judge;

import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.jvm.SharedJvm;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.SandboxException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Passes the light tests of one Java program in a shared JVM. That JVM may pass a test, and nothing
 * else: whatever else happens there, a process of its own decides. See docs/sandbox.md.
 */
final class SharedTests {
  /** The first and the slowest run alone anyway, and a JVM that has passed fewer has not paid. */
  private static final int FEWEST_TESTS = 4;

  private static final long HEAVY_BYTES = 1 << 20;

  /**
   * A run of either kind. Two agree if they have the same verdict and their outputs begin alike.
   */
  private record Seen(TestCase test, TestOutcome outcome, int outputHash, Duration cpu) {
    boolean passed() {
      return outcome.verdict() == Verdict.AC;
    }

    boolean agreesWith(Seen other) {
      return outcome.verdict() == other.outcome.verdict() && outputHash == other.outputHash;
    }
  }

  private final TestRunner runner;
  private final Problem problem;
  private final Program program;
  private final Priority priority;
  private final List<Seen> decided = new ArrayList<>();

  private final List<Seen> passes = new ArrayList<>();

  /** All else that a shared JVM has given: its warming up, and its failures. */
  private final List<Seen> opinions = new ArrayList<>();

  SharedTests(TestRunner runner, Problem problem, Program program, Priority priority) {
    this.runner = runner;
    this.problem = problem;
    this.program = program;
    this.priority = priority;
  }

  /**
   * The outcomes of as many of the tests as this settles, which may be none. Call it once.
   *
   * @param spareCore whether to begin sharing before the first test is known to have passed
   */
  Map<TestCase, TestOutcome> settle(List<TestCase> tests, boolean spareCore)
      throws InterruptedException {
    Deque<TestCase> line =
        tests.stream()
            .filter(SharedTests::isLight)
            .collect(Collectors.toCollection(ArrayDeque::new));
    Optional<Supplier<SharedJvm>> jvms =
        line.size() >= FEWEST_TESTS && line.getFirst().equals(tests.get(0))
            ? jvms()
            : Optional.empty();
    if (jvms.isEmpty()) {
      return Map.of();
    }
    TestCase first = line.removeFirst();
    try (var threads = new TestThreads(1)) {
      Future<Seen> firstAlone = threads.start(() -> alone(first));
      boolean pays = spareCore || TestThreads.await(firstAlone).passed();
      while (pays && !line.isEmpty()) {
        pays = passInOneJvm(jvms.get(), first, firstAlone, line);
      }
      decided.add(TestThreads.await(firstAlone));
    }
    if (!passes.isEmpty() && isDeterministic()) {
      decided.add(alone(Collections.max(passes, Comparator.comparing(Seen::cpu)).test()));
    }
    var outcomes = new HashMap<TestCase, TestOutcome>();
    if (isDeterministic()) {
      passes.forEach(pass -> outcomes.put(pass.test(), pass.outcome()));
    }
    decided.forEach(run -> outcomes.put(run.test(), run.outcome()));
    return outcomes;
  }

  private Optional<Supplier<SharedJvm>> jvms() {
    ProblemPackage definition = problem.definition();
    return !definition.isInteractive() && definition.io().adapt(program) instanceof JavaProgram java
        ? java.sharedJvms(TestRunner.limits(problem, java), priority)
        : Optional.empty();
  }

  /** Takes tests from the line, up to one that it does not pass. True if another JVM would pay. */
  private boolean passInOneJvm(
      Supplier<SharedJvm> jvms, TestCase first, Future<Seen> firstAlone, Deque<TestCase> line)
      throws InterruptedException {
    int before = passes.size();
    TestCase unpassed = null;
    try (SharedJvm jvm = jvms.get()) {
      // Otherwise the warming up would make the next test seem the slowest.
      Optional<Seen> warming = shared(jvm, first);
      warming.ifPresent(opinions::add);
      if (warming.filter(Seen::passed).isEmpty()) {
        return false;
      }
      while (unpassed == null && !line.isEmpty()) {
        if (firstAlone.isDone() && !TestThreads.await(firstAlone).passed()) {
          return false;
        }
        TestCase test = line.removeFirst();
        Optional<Seen> run = shared(jvm, test);
        run.ifPresent(seen -> (seen.passed() ? passes : opinions).add(seen));
        unpassed = run.filter(Seen::passed).isPresent() ? null : test;
      }
    }
    if (unpassed == null) {
      return false;
    }
    Seen decision = alone(unpassed);
    decided.add(decision);
    return decision.passed() && isDeterministic() && passes.size() - before >= FEWEST_TESTS;
  }

  private boolean isDeterministic() {
    return decided.stream()
        .allMatch(
            own ->
                Stream.concat(passes.stream(), opinions.stream())
                    .filter(shared -> shared.test().equals(own.test()))
                    .allMatch(own::agreesWith));
  }

  private Seen alone(TestCase test) throws InterruptedException {
    TestRunner.Attempt run = runner.attempt(problem, program, test, priority);
    return new Seen(test, run.outcome(), run.outputHash(), Duration.ZERO);
  }

  /** Empty if it says nothing. A fault of the judge is left for the test's own process to meet. */
  private Optional<Seen> shared(SharedJvm jvm, TestCase test) throws InterruptedException {
    try {
      SharedJvm.Ended ended = jvm.run(Files.readAllBytes(test.input()), priority).orElse(null);
      if (ended == null) {
        return Optional.empty();
      }
      var run = TestRunner.Attempt.of(runner.check(problem, test, ended, priority));
      return Optional.of(new Seen(test, run.outcome().asShared(), run.outputHash(), ended.cpu()));
    } catch (IOException | ProblemException | SandboxException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return Optional.empty();
    }
  }

  private static boolean isLight(TestCase test) {
    return test.input().toFile().length() < HEAVY_BYTES
        && test.answer().toFile().length() < HEAVY_BYTES;
  }
}
