package dev.simpan.core.judge.score;

import static dev.simpan.core.judge.Judging.brief;
import static dev.simpan.core.judge.Judging.python;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Judging;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.export.ExportForm;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScoringTest {
  private static final String HALF_FOR_LARGE =
      """
      import sys
      n = int(open(sys.argv[1]).read())
      if int(input()) != 2 * n:
          sys.exit(43)
      if n == 200:
          open(sys.argv[3] + "/%s", "w").write("%s")
      sys.exit(42)
      """;

  @TempDir Path work;

  @Test
  void groupsAddUpAndOneThatRequiresAFailedOneIsSkipped() throws Exception {
    Problem problem = load(groups());

    assertThat(brief(python(problem, TestPackages.RIGHT)))
        .isEqualTo("AC 100 / 100: 1small AC 30, 2mixed AC 40, 3large AC 30");
    assertThat(brief(python(problem, ScoredPackages.SMALL_ONLY)))
        .isEqualTo("WA 50 / 100: 1small AC 30, 2mixed WA 20, 3large WA 0");
    assertThat(brief(python(problem, "n = int(input())\nassert n != 7\nprint(2 * n)")))
        .isEqualTo("RE 40 / 100: 1small RE 0, 2mixed AC 40, 3large - 0");
    assertThat(brief(python(problem, "print("))).isEqualTo("CE 0 / 100: ");
  }

  @ParameterizedTest
  @CsvSource({
    "score_multiplier.txt, 0.5, AC 90",
    "score.txt, 5, AC 85",
    "score.txt, 21, JE 0",
    "score_multiplier.txt, 2, JE 0",
    "score.txt, many, JE 0"
  })
  void aCheckerGivesPartOfATestsPointsAndNoMore(String file, String value, String result)
      throws Exception {
    Problem problem =
        load(groups().with("output_validator/check.py", HALF_FOR_LARGE.formatted(file, value)));

    assertThat(brief(python(problem, TestPackages.RIGHT))).startsWith(result + " / 100");
  }

  @Test
  void theLegacyGraderMayAcceptAProgramInPart() throws Exception {
    Judgement partial = python(load(legacy()), ScoredPackages.SMALL_ONLY);

    assertThat(brief(partial)).isEqualTo("AC 30 / 100: 1small AC 30, 2mixed WA 0, 3large WA 0");
    assertThat(partial.strictVerdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void aScoreOnARejectionIsAFaultOnlyInTheNewerForm() throws Exception {
    String checker = "import sys\nopen(sys.argv[3] + '/score.txt', 'w').write('5')\nsys.exit(43)";
    TestZip legacy =
        legacy().with("problem.yaml", "name: Double\ntype: scoring\nvalidation: custom score\n");

    assertThat(brief(python(load(legacy.with("output_validators/c.py", checker)), "print(0)")))
        .startsWith("WA 0 / 100");
    assertThat(python(load(groups().with("output_validator/c.py", checker)), "print(0)").verdict())
        .isEqualTo(Verdict.JE);
  }

  @Test
  void aCustomGraderFoldsItsGroup() throws Exception {
    assertThat(brief(python(load(graded()), ScoredPackages.SMALL_ONLY)))
        .isEqualTo("AC 37 / 100: 1small AC 30, 2mixed AC 7, 3large WA 0");
    assertThat(
            python(load(graded().with("graders/count.py", "print('fine')")), TestPackages.RIGHT)
                .verdict())
        .isEqualTo(Verdict.JE);
  }

  @ParameterizedTest
  @EnumSource(ExportForm.class)
  @Tag("full")
  void anExportGivesTheSameScores(ExportForm form) throws Exception {
    for (TestZip files :
        List.of(
            groups(),
            legacy(),
            graded(),
            TestPackages.doubling().with("simpan.yaml", "scoring: equal\n"))) {
      Problem problem = load(files);
      Problem again = Judging.again(problem, form, work);

      for (String code :
          List.of(ScoredPackages.SMALL_ONLY, "n = int(input())\nprint(2 * n + (n == 7))")) {
        assertThat(brief(python(again, code))).isEqualTo(brief(python(problem, code)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "max_score: 90|score.groups-over-max",
        "score_aggregation: sum|score.group-unbounded",
        "{max_score: 30, require_pass: secret/3large}|score.requires-earlier",
        "{max_score: 30, score_aggregation: mean}|score.not-one-of"
      })
  void aSchemeThatCannotHoldIsRefused(String settings, String key) throws Exception {
    Path folder = groups().with("data/secret/1small/test_group.yaml", settings).folderIn(work);

    assertThat(TestCore.get().loader().load(folder, work).findings().errors())
        .extracting(fault -> fault.message().key())
        .contains(key);
  }

  @Test
  void anExplanationFitsTheFirstFailedGroup() throws Exception {
    String validator =
        "import sys\nn = int(input())\nsys.exit(42 if n >= int((sys.argv + [1])[1]) and n < 1000 else 43)";
    Problem problem =
        load(
            groups()
                .with("input_validators/v.py", validator)
                .with("data/secret/2mixed/b.in", "400\n")
                .with("data/secret/2mixed/b.ans", "800\n")
                .with(
                    "data/secret/2mixed/test_group.yaml",
                    "max_score: 40\ninput_validator_args: ['150']\n"));
    var source = Source.of(Languages.byId("python").orElseThrow(), ScoredPackages.SMALL_ONLY);

    Explanation why =
        new Explainer(TestCore.get())
            .explain(
                problem,
                source,
                python(problem, ScoredPackages.SMALL_ONLY),
                Duration.ofSeconds(20));

    assertThat(Integer.parseInt(why.counterexample().input().strip())).isBetween(150, 999);
  }

  private static TestZip groups() {
    return TestZip.of(ScoredPackages.groups());
  }

  private static TestZip legacy() {
    TestZip files =
        groups()
            .with("problem.yaml", "name: Double\ntype: scoring\n")
            .with(".timelimit", "1")
            .with(
                "data/testdata.yaml",
                "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n")
            .with("data/sample/testdata.yaml", "accept_score: 0\n")
            .with(
                "data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
    Map.of("1small", 30, "2mixed", 40, "3large", 30)
        .forEach(
            (group, points) ->
                files
                    .without("data/secret/" + group + "/test_group.yaml")
                    .with(
                        "data/secret/" + group + "/testdata.yaml",
                        "on_reject: break\ngrader_flags: min\naccept_score: " + points));
    return files;
  }

  private static TestZip graded() {
    return legacy()
        .with(
            "data/secret/2mixed/testdata.yaml", "grading: custom\ngrader_flags: '7'\nrange: 0 40\n")
        .with(
            "graders/count.py",
            "import sys\nprint('AC', int(sys.argv[1]) * sys.stdin.read().count('AC'))");
  }

  private Problem load(TestZip files) throws IOException {
    return TestCore.load(files.folderIn(work));
  }
}
