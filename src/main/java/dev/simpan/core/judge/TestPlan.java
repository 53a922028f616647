package dev.simpan.core.judge;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.score.GraderCall;
import dev.simpan.core.judge.score.GroupTree;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Scoring;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Answers "which tests next?" and "what is the result?" for one program. It runs nothing.
 *
 * <p>In each group the tests count in order, up to one that stops it. A problem with no scores is
 * one group, which stops at its first failure. Outcomes may come in any order, from runs or from an
 * earlier judgement, and the result is the same.
 */
public final class TestPlan {
  /** A test, by the id that its result names. Its name says which group it is in. */
  public record Slot(String test, String name, boolean sample) {}

  private final List<Slot> slots;
  private final GroupTree tree;
  private final Set<String> unjudged = new LinkedHashSet<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<String, Integer> turns = new HashMap<>();
  private final Map<String, TestOutcome> outcomes = new HashMap<>();

  /** For each verdict, the one test whose outputs are kept. Thousands may fail. */
  private final Map<Verdict, String> detailed = new EnumMap<>(Verdict.class);

  public TestPlan(List<Slot> slots, Scoring scoring) {
    this.slots = List.copyOf(slots);
    boolean hasHidden = slots.stream().anyMatch(slot -> !slot.sample());
    for (Slot slot : slots) {
      if (numbers.put(slot.test(), numbers.size() + 1) != null) {
        throw new IllegalArgumentException("Two tests have the id " + slot.test());
      }
      if (hasHidden && slot.sample() && scoring.unjudgedSamples().contains(slot.name())) {
        unjudged.add(slot.test());
      }
    }
    this.tree =
        new GroupTree(
            scoring.scheme(),
            slots.stream().filter(slot -> !unjudged.contains(slot.test())).toList());
    inOrder().forEach(test -> turns.put(test, turns.size()));
  }

  public static TestPlan of(Problem problem) {
    return new TestPlan(
        problem.tests().stream()
            .map(test -> new Slot(test.id(), test.name(), test.sample()))
            .toList(),
        problem.definition().scoring());
  }

  /** The tests that can still change the result, in the order in which to run them. */
  public List<String> next() {
    return inOrder().filter(this::needs).toList();
  }

  /** Whether the test is in the plan, has no outcome yet, and can still change the result. */
  public boolean needs(String test) {
    return numbers.containsKey(test) && !outcomes.containsKey(test) && counts(test);
  }

  /** Takes a test's outcome, and gives it as a result. A score that may not be given is a JE. */
  public TestResult record(String test, TestOutcome given) {
    int number = requireNonNull(numbers.get(test), test);
    TestOutcome outcome = given;
    try {
      if (!unjudged.contains(test)) {
        tree.record(test, outcome.verdict(), outcome.award());
      }
    } catch (ProblemException e) {
      outcome = TestOutcome.judgeError(e.reason());
      tree.recordJudgeError(test);
    }
    outcomes.put(test, outcome);
    keepDetailsOfTheEarlier(test, outcome);
    return outcome.asResult(number, test);
  }

  /** Takes the next group that waits for the package's grader. */
  public Optional<GraderCall> nextGrading() {
    return tree.nextCall();
  }

  /** Whether nothing is left to run, neither a test nor the grader. */
  public boolean isSettled() {
    return tree.verdict().isPresent() && outcomes.keySet().containsAll(unjudged);
  }

  /** The result, once it {@linkplain #isSettled is settled}. */
  public Judgement judgement(String toolchain) {
    List<String> judged = tree.tests().stream().filter(tree::counts).toList();
    boolean fault = judged.stream().anyMatch(test -> outcomeOf(test).verdict() == Verdict.JE);
    Verdict verdict = fault ? Verdict.JE : tree.verdict().orElseThrow();
    // An unjudged sample may itself be wrong, so its failure is told only as one like a real one.
    List<String> told =
        Stream.concat(
                unjudged.stream()
                    .filter(
                        test -> List.of(Verdict.AC, verdict).contains(outcomeOf(test).verdict())),
                judged.stream())
            .toList();
    List<TestResult> results =
        told.stream()
            .map(test -> outcomeOf(test).asResult(numberOf(test), test))
            .sorted(Comparator.comparingInt(TestResult::number))
            .toList();
    List<String> failed =
        told.stream().filter(test -> outcomeOf(test).verdict() != Verdict.AC).toList();
    return failed.stream()
        .filter(test -> outcomeOf(test).verdict() == verdict)
        .findFirst()
        .or(() -> failed.stream().findFirst())
        .map(
            test ->
                outcomeOf(test)
                    .concluding(
                        verdict,
                        results,
                        numberOf(test),
                        slots.get(numberOf(test) - 1).sample(),
                        toolchain))
        .orElseGet(
            () -> new Judgement(verdict, results, List.of(), "", List.of(), null, toolchain, null))
        .withScore(fault ? tree.noPoints() : tree.score());
  }

  /** For a program that did not compile, or that the judge failed on. */
  public Judgement withoutPoints(Judgement judgement) {
    return judgement.withScore(tree.noPoints());
  }

  private void keepDetailsOfTheEarlier(String test, TestOutcome outcome) {
    String other = detailed.putIfAbsent(outcome.verdict(), test);
    if (other != null) {
      boolean earlier = requireNonNull(turns.get(test)) < requireNonNull(turns.get(other));
      detailed.put(outcome.verdict(), earlier ? test : other);
      outcomes.computeIfPresent(earlier ? other : test, (unused, later) -> later.withoutDetails());
    }
  }

  private Stream<String> inOrder() {
    return Stream.concat(unjudged.stream(), tree.tests().stream());
  }

  private boolean counts(String test) {
    return unjudged.contains(test) || tree.counts(test);
  }

  private TestOutcome outcomeOf(String test) {
    return requireNonNull(outcomes.get(test), test);
  }

  private int numberOf(String test) {
    return requireNonNull(numbers.get(test));
  }
}
