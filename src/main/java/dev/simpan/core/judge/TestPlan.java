package dev.simpan.core.judge;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Answers "which tests next?" and "what is the result?" for one program. It runs nothing.
 *
 * <p>The verdict is that of the first test in order that fails, and no later test counts. Outcomes
 * may come in any order, from runs or from an earlier judgement, and the result is the same.
 */
public final class TestPlan {
  /** A test, by the id that its result names. */
  public record Slot(String test, boolean sample) {}

  private final List<Slot> slots;
  private final Map<String, Integer> places = new HashMap<>();
  private final Map<String, TestOutcome> outcomes = new HashMap<>();

  /** How many tests count, as far as is known. */
  private int counted;

  public TestPlan(List<Slot> slots) {
    this.slots = List.copyOf(slots);
    this.counted = slots.size();
    for (Slot slot : slots) {
      if (places.put(slot.test(), places.size()) != null) {
        throw new IllegalArgumentException("Two tests have the id " + slot.test());
      }
    }
  }

  static TestPlan of(Problem problem) {
    return new TestPlan(
        problem.tests().stream().map(test -> new Slot(test.id(), test.sample())).toList());
  }

  /** The tests that can still change the result, in the order in which to run them. */
  public List<String> next() {
    return slots.stream().map(Slot::test).filter(this::needs).toList();
  }

  /** Whether the test is in the plan, has no outcome yet, and can still change the result. */
  public boolean needs(String test) {
    return places.getOrDefault(test, counted) < counted && !outcomes.containsKey(test);
  }

  /** Takes a test's outcome, and gives it as a result. */
  public TestResult record(String test, TestOutcome outcome) {
    int number = requireNonNull(places.get(test), test) + 1;
    outcomes.put(test, outcome);
    if (outcome.verdict() != Verdict.AC) {
      counted = Math.min(counted, number);
    }
    return outcome.asResult(number, test);
  }

  /** The result, once no test is {@linkplain #next next}. */
  public Judgement judgement(String toolchain) {
    var results = new ArrayList<TestResult>();
    for (Slot slot : slots.subList(0, counted)) {
      TestOutcome outcome = requireNonNull(outcomes.get(slot.test()), slot.test());
      results.add(outcome.asResult(results.size() + 1, slot.test()));
      if (outcome.verdict() != Verdict.AC) {
        return outcome.concluding(results, slot.sample(), toolchain);
      }
    }
    return new Judgement(Verdict.AC, results, List.of(), "", List.of(), null, toolchain);
  }
}
