package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.TestOutcome;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.server.catalog.PackageKeys;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionSettings;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.catalog.Title;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegradingTest {
  private static final Limits LIMITS = new Limits(1000, 256, 8);
  private static final PackageKeys KEYS = new PackageKeys("checker", "engine", "");

  @Test
  void addingTestsRunsOnlyTheNewOnes() {
    var regrading = new Move(judged("abc", Verdict.AC, 3), content("abcde", LIMITS));
    assertThat(regrading.toRun()).isEqualTo("de");

    Judgement merged = regrading.after(Verdict.AC, Verdict.WA);
    assertThat(merged.verdict()).isEqualTo(Verdict.WA);
    assertThat(merged.tests()).extracting(TestResult::number).containsExactly(1, 2, 3, 4, 5);
    assertThat(merged.failure().testNumber()).isEqualTo(5);
  }

  @Test
  void testsAfterAKnownFailureNeedNoRun() {
    var regrading = new Move(judged("abc", Verdict.WA, 2), content("bcde", LIMITS));
    assertThat(regrading.toRun()).isEmpty();
    assertThat(regrading.after().verdict()).isEqualTo(Verdict.WA);
    assertThat(regrading.after().failure().testNumber()).isEqualTo(1);
  }

  @Test
  void removingTheFailingTestRunsThoseAfterIt() {
    var regrading = new Move(judged("abcd", Verdict.WA, 2), content("acd", LIMITS));
    assertThat(regrading.toRun()).isEqualTo("cd");

    Judgement merged = regrading.after(Verdict.AC, Verdict.AC);
    assertThat(merged.verdict()).isEqualTo(Verdict.AC);
    assertThat(merged.failure()).isNull();
  }

  @Test
  void aNewTestBeforeTheFailureCanTakeItsPlace() {
    var regrading = new Move(judged("ab", Verdict.WA, 2), content("axb", LIMITS));
    assertThat(regrading.toRun()).isEqualTo("x");
    assertThat(regrading.after(Verdict.RE).verdict()).isEqualTo(Verdict.RE);
    assertThat(regrading.after(Verdict.AC).verdict()).isEqualTo(Verdict.WA);
  }

  @ParameterizedTest
  @CsvSource({
    "2000, 256, 8, c",
    "1000, 512, 8, c",
    "600, 256, 8, c",
    "400, 256, 8, c",
    "399, 256, 8, abc",
    "1000, 128, 8, abc",
    "1000, 256, 4, abc",
    "1000, 256, 8, ''"
  })
  void otherLimitsRunOnlyWhatTheyCanChange(int timeMs, int memoryMiB, int outputMiB, String toRun) {
    var target = content("abc", new Limits(timeMs, memoryMiB, outputMiB));
    assertThat(new Move(judged("abc", Verdict.TLE, 3), target).toRun()).isEqualTo(toRun);
  }

  @Test
  void aWrongAnswerStandsUnderWiderLimitsAndAJudgeErrorNever() {
    var wider = content("abc", new Limits(2000, 256, 8));
    assertThat(new Move(judged("abc", Verdict.WA, 2), wider).toRun()).isEmpty();
    assertThat(new Move(judged("abc", Verdict.JE, 2), content("abc", LIMITS)).toRun())
        .isEqualTo("bc");
  }

  @Test
  void anotherCheckerRunsEverythingAndAnotherEngineOrStatementNothing() {
    JudgedRevision before = judged("ab", Verdict.AC, 2);
    RevisionContent same = before.content();

    assertThat(new Move(before, withKeys(same, "other", "engine")).toRun()).isEqualTo("ab");
    assertThat(new Move(before, withKeys(same, "checker", "other")).toRun()).isEmpty();
    assertThat(new Move(before, same.withStatement("statement/problem.en.md", "hash")).toRun())
        .isEmpty();
  }

  @Test
  void aResultFollowsItsTestsDataAndACopyRunsByItself() {
    JudgedRevision before = judged("ab", Verdict.WA, 2);
    RevisionTest failing = before.content().tests().get(1);
    var renamed = new RevisionTest("z", false, failing.input(), failing.answer(), List.of());
    var flagged = new RevisionTest("b", false, failing.input(), failing.answer(), List.of("-x"));

    var moved = before.content().withTests(List.of(renamed));
    assertThat(new JudgedRevision(new Move(before, moved).after(), moved).failingTest())
        .contains(renamed);
    assertThat(new Move(before, moved.withTests(List.of(flagged))).toRun()).isEqualTo("b");
    assertThat(new Move(judged("a", Verdict.AC, 1), content("aa", LIMITS)).toRun()).isEqualTo("a");
  }

  @Test
  void aSharedPassNeverVouchesForATighterLimitNorStandsAlone() {
    RevisionContent content = content("abc", LIMITS);
    var plan = new TestPlan(content.slots(), Scoring.PASS_FAIL);
    for (boolean shared : List.of(false, true, true)) {
      plan.record(
          plan.next().get(0),
          new TestOutcome(Verdict.AC, 1, 1, shared, null, List.of(), List.of(), null));
    }
    var before = new JudgedRevision(plan.judgement("javac"), content);

    assertThat(new Move(before, content("abc", new Limits(2000, 256, 8))).toRun()).isEmpty();
    assertThat(new Move(before, content("abc", new Limits(999, 256, 8))).toRun()).isEqualTo("bc");
    assertThat(new Move(before, content("bc", LIMITS)).toRun()).isEqualTo("bc");
  }

  private record Move(JudgedRevision before, RevisionContent target) {
    String toRun() {
      return Regrading.plan(before, target, Scoring.PASS_FAIL).next().stream()
          .map(id -> target.testsById().get(id).name())
          .collect(Collectors.joining());
    }

    Judgement after(Verdict... verdicts) {
      return complete(Regrading.plan(before, target, Scoring.PASS_FAIL), List.of(verdicts));
    }
  }

  /** Each test took 200 ms, and all but the last passed. */
  private static JudgedRevision judged(String tests, Verdict verdict, int testsRun) {
    var verdicts = new ArrayList<>(Collections.nCopies(testsRun - 1, Verdict.AC));
    verdicts.add(verdict);
    RevisionContent content = content(tests, LIMITS);
    return new JudgedRevision(
        complete(new TestPlan(content.slots(), Scoring.PASS_FAIL), verdicts), content);
  }

  private static Judgement complete(TestPlan plan, List<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      var failure =
          verdict == Verdict.AC ? null : new TestFailure(0, false, null, "", "", List.of());
      plan.record(
          plan.next().get(0),
          new TestOutcome(verdict, 200, 1, false, null, List.of(), List.of(), failure));
    }
    return plan.judgement("javac");
  }

  /** One test for each letter. */
  private static RevisionContent content(String names, Limits limits) {
    var tests =
        Stream.of(names.split(""))
            .map(name -> new RevisionTest(name, false, name.repeat(64), name.repeat(64), List.of()))
            .toList();
    return new RevisionContent(
        new RevisionSettings(new Title("", ""), limits, Labels.typed("", 0)),
        Map.of(),
        KEYS,
        tests);
  }

  private static RevisionContent withKeys(RevisionContent content, String checker, String engine) {
    return new RevisionContent(
        content.settings(), content.files(), new PackageKeys(checker, engine, ""), content.tests());
  }
}
