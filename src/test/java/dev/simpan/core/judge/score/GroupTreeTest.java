package dev.simpan.core.judge.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestOutcome;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scoring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class GroupTreeTest {
  private static final int TESTS_IN_A_GROUP = 3;

  @Property(seed = "1", tries = 300)
  void anyOrderOfOutcomesGivesThePointsThatTheRulesSay(
      @ForAll @Size(min = 1, max = 5) List<Aggregation> rules, @ForAll long seed) {
    var random = new Random(seed);
    var groups = new ArrayList<PointGroup>();
    var slots = new ArrayList<TestPlan.Slot>();
    var passes = new HashMap<String, Boolean>();
    var whollyPassed = new HashSet<String>();
    double expected = 0;
    for (Aggregation rule : rules) {
      String name = "g" + groups.size();
      List<String> requires =
          groups.stream().map(PointGroup::name).filter(unused -> random.nextInt(3) == 0).toList();
      int points = TESTS_IN_A_GROUP * random.nextInt(1, 20);
      groups.add(new PointGroup(name, points, rule, requires, List.of(name + "/")));
      int passed = 0;
      for (int test = 0; test < TESTS_IN_A_GROUP; test++) {
        String id = name + "/" + test;
        slots.add(new TestPlan.Slot(id, id, false));
        passes.put(id, random.nextInt(4) > 0);
        passed += passes.get(id) ? 1 : 0;
      }
      if (whollyPassed.containsAll(requires)) {
        expected +=
            switch (rule) {
              case ALL, MIN -> passed == TESTS_IN_A_GROUP ? points : 0;
              case MAX -> passed > 0 ? points : 0;
              case SUM -> (double) points * passed / TESTS_IN_A_GROUP;
            };
        // Under MAX a first test that passes ends the group.
        if (rule == Aggregation.MAX ? passes.get(name + "/0") : passed == TESTS_IN_A_GROUP) {
          whollyPassed.add(name);
        }
      }
    }
    Scoring scoring = Scoring.by(PointScheme.of(groups, Map.of()));
    var inOrder = new TestPlan(slots, scoring);
    while (!inOrder.isSettled()) {
      record(inOrder, inOrder.next().get(0), passes);
    }
    var shuffled = new TestPlan(slots, scoring);
    Collections.shuffle(slots, random);
    slots.forEach(slot -> record(shuffled, slot.test(), passes));

    assertThat(inOrder.judgement("").points().points()).isEqualTo(expected);
    assertThat(shuffled.judgement("")).isEqualTo(inOrder.judgement(""));
  }

  @Test
  void testsOwnPointsStillAddUpWhenTestsComeAndGo() {
    var group = new PointGroup("g", 100, Aggregation.SUM, List.of(), List.of());
    var scheme = PointScheme.of(List.of(group), Map.of("a", 10.0, "b", 30.0, "c", 60.0));

    assertThat(scheme.worthOf(group, List.of("a", "b", "c"))).containsExactly(10.0, 30.0, 60.0);
    assertThat(scheme.worthOf(group, List.of("a", "b"))).containsExactly(25.0, 75.0);
    assertThat(scheme.worthOf(group, List.of("a", "b", "c", "new")))
        .map(Math::round)
        .containsExactly(8L, 23L, 45L, 25L);
  }

  @Test
  void nearlyFullPointsAreNotShownAsFull() {
    assertThat(Score.text(99.999, 100)).isEqualTo("99.99 / 100");
    assertThat(Score.text(100.0 / 3, Double.POSITIVE_INFINITY)).isEqualTo("33.33");
  }

  private static void record(TestPlan plan, String test, Map<String, Boolean> passes) {
    plan.record(
        test,
        new TestOutcome(
            passes.get(test) ? Verdict.AC : Verdict.WA,
            1,
            1,
            false,
            null,
            List.of(),
            List.of(),
            null));
  }
}
