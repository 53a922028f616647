package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Failure;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Profile;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.catalog.Title;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegradingTest {
  private static final Limits LIMITS = new Limits(1000, 256, 8);

  @Test
  void addingTestsRunsOnlyTheNewOnes() {
    var regrading = new Regrading(graded("abc", Verdict.AC, 3), content("abcde", LIMITS));
    assertThat(names(regrading.testsToRun())).isEqualTo("de");
    Judgement merged = regrading.mergedWith(judgement(Verdict.WA, 2));
    assertThat(merged.verdict()).isEqualTo(Verdict.WA);
    assertThat(merged.tests()).extracting(TestResult::number).containsExactly(1, 2, 3, 4, 5);
    assertThat(merged.failure().testNumber()).isEqualTo(5);
  }

  @Test
  void testsAfterAKnownFailureNeedNoRun() {
    var regrading = new Regrading(graded("abc", Verdict.WA, 2), content("bcde", LIMITS));
    assertThat(regrading.testsToRun()).isEmpty();
    assertThat(regrading.carriedOver().verdict()).isEqualTo(Verdict.WA);
    assertThat(regrading.carriedOver().failure().testNumber()).isEqualTo(1);
  }

  @Test
  void removingTheFailingTestRunsThoseAfterIt() {
    var regrading = new Regrading(graded("abcd", Verdict.WA, 2), content("acd", LIMITS));
    assertThat(names(regrading.testsToRun())).isEqualTo("cd");
    Judgement merged = regrading.mergedWith(judgement(Verdict.AC, 2));
    assertThat(merged.verdict()).isEqualTo(Verdict.AC);
    assertThat(merged.failure()).isNull();
  }

  @Test
  void aNewTestBeforeTheFailureCanTakeItsPlace() {
    var regrading = new Regrading(graded("ab", Verdict.WA, 2), content("axb", LIMITS));
    assertThat(names(regrading.testsToRun())).isEqualTo("x");
    assertThat(regrading.mergedWith(judgement(Verdict.RE, 1)).verdict()).isEqualTo(Verdict.RE);
    assertThat(regrading.mergedWith(judgement(Verdict.AC, 1)).verdict()).isEqualTo(Verdict.WA);
  }

  @ParameterizedTest
  @CsvSource({"2000, 256, c", "1000, 512, c", "600, 256, c", "300, 256, abc", "1000, 128, abc"})
  void otherLimitsRunOnlyWhatTheyCanChange(int timeMs, int memoryMiB, String expected) {
    var target = content("abc", new Limits(timeMs, memoryMiB, 8));
    assertThat(names(new Regrading(graded("abc", Verdict.TLE, 3), target).testsToRun()))
        .isEqualTo(expected);
  }

  @Test
  void anotherCheckerRunsEverythingAndAnotherStatementNothing() {
    Graded before = graded("ab", Verdict.AC, 2);
    var otherChecker = before.content().withFile("output_validator/check.cpp", "hash");
    var otherStatement = before.content().withFile("statement/problem.en.md", "hash");
    assertThat(names(new Regrading(before, otherChecker).testsToRun())).isEqualTo("ab");
    assertThat(new Regrading(before, otherStatement).testsToRun()).isEmpty();
  }

  private static Graded graded(String tests, Verdict verdict, int testsRun) {
    return new Graded(judgement(verdict, testsRun), content(tests, LIMITS));
  }

  /** Each test took 200 ms, and all but the last passed. */
  private static Judgement judgement(Verdict verdict, int testsRun) {
    var results =
        IntStream.rangeClosed(1, testsRun)
            .mapToObj(
                number -> new TestResult(number, number == testsRun ? verdict : Verdict.AC, 200, 1))
            .toList();
    var failure =
        verdict == Verdict.AC ? null : new Failure(testsRun, false, null, "", "", List.of());
    return new Judgement(verdict, results, List.of(), "", List.of(), failure, "javac");
  }

  /** One test for each letter. */
  private static Content content(String names, Limits limits) {
    var tests =
        Stream.of(names.split(""))
            .map(name -> new StoredTest(name, false, name, name, List.of()))
            .toList();
    return new Content(new Profile(new Title("", ""), limits, true, true), Map.of(), tests);
  }

  private static String names(List<StoredTest> tests) {
    return tests.stream().map(StoredTest::name).collect(Collectors.joining());
  }
}
