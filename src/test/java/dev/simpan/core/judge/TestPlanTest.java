package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.problem.score.Scoring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestPlanTest {
  @Property(seed = "1")
  void theOrderOfOutcomesChangesNothing(
      @ForAll @Size(min = 1, max = 8) List<Verdict> verdicts, @ForAll long seed) {
    var plan = plan(verdicts.size());
    var order = new ArrayList<>(plan.next());
    Collections.shuffle(order, new Random(seed));
    order.forEach(test -> plan.record(test, outcome(verdicts.get(Integer.parseInt(test)))));

    var passed = verdicts.stream().takeWhile(verdict -> verdict == Verdict.AC).count();
    var counted = verdicts.stream().limit(passed + 1).toList();
    Judgement judgement = plan.judgement("javac");
    assertThat(plan.next()).isEmpty();
    assertThat(judgement.tests()).extracting(TestResult::verdict).isEqualTo(counted);
    assertThat(judgement.verdict()).isEqualTo(counted.get(counted.size() - 1));
    assertThat(judgement.tests())
        .allMatch(it -> it.test().equals(Integer.toString(it.number() - 1)));
  }

  @Test
  void onlyTheTestsBeforeAFailureAreStillNeeded() {
    var plan = plan(6);
    assertThat(plan.next()).containsExactly("0", "1", "2", "3", "4", "5");

    plan.record("1", outcome(Verdict.AC));
    assertThat(plan.record("3", outcome(Verdict.WA)).number()).isEqualTo(4);
    plan.record("5", outcome(Verdict.RE));

    assertThat(plan.next()).containsExactly("0", "2");
    assertThat(plan.needs("another")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0, WA, true", "1, WA, false", "0, JE, false"})
  void aFailureIsASamplesOnlyOnASampleAndNeverByTheJudgesFault(
      int place, Verdict verdict, boolean sample) {
    var plan = plan(2);
    plan.record("0", outcome(place == 0 ? verdict : Verdict.AC));
    plan.record("1", outcome(verdict));

    TestFailure failure = plan.judgement("").failure();
    assertThat(failure.sample()).isEqualTo(sample);
    assertThat(failure.testNumber()).isEqualTo(place + 1);
    assertThat(failure.output()).isEqualTo("printed");
  }

  @Test
  void twoTestsCannotShareAnId() {
    var twins = List.of(new TestPlan.Slot("a", "a", true), new TestPlan.Slot("a", "a", false));
    assertThatThrownBy(() -> new TestPlan(twins, Scoring.PASS_FAIL))
        .isInstanceOf(IllegalArgumentException.class);
  }

  /** The tests are "0", which is a sample, "1" and so on. */
  private static TestPlan plan(int size) {
    return new TestPlan(
        IntStream.range(0, size).mapToObj(n -> new TestPlan.Slot("" + n, "" + n, n == 0)).toList(),
        Scoring.PASS_FAIL);
  }

  private static TestOutcome outcome(Verdict verdict) {
    var failure = new TestFailure(0, true, null, "printed", "", List.of());
    return new TestOutcome(
        verdict, 1, 1, false, null, List.of(), List.of(), verdict == Verdict.AC ? null : failure);
  }
}
