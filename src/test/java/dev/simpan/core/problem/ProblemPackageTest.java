package dev.simpan.core.problem;

import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.english;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemPackageTest {
  @TempDir Path temp;
  private final FaultLog log = new FaultLog();

  private ProblemPackage read(TestZip files) throws IOException {
    return ProblemPackage.read(files.folderIn(temp), log);
  }

  private static TestZip yaml(String text) {
    return new TestZip().with("problem.yaml", text);
  }

  @Test
  void theTimeLimitComesFromTheFirstFileThatHasOne() throws IOException {
    var files =
        yaml("limits: {time_limit: 1.5}")
            .with("domjudge-problem.ini", "name='X'\r\ntimelimit='2.5'\r\n")
            .with(".timelimit", "3\n");
    assertThat(read(files).limits().timeMs()).hasValue(1500);
    assertThat(read(files.with("problem.yaml", "")).limits().timeMs()).hasValue(2500);
    assertThat(read(files.without("domjudge")).limits().timeMs()).hasValue(3000);
    assertThat(read(files.without(".timelimit")).limits().timeMs()).isEmpty();
    assertThat(log.findings().errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          name: x                                                                      | 4000
          limits: {time_multiplier: 2.5}                                               | 2000
          problem_format_version: 2025-09                                              | 2000
          {problem_format_version: 2025-09, limits: {time_resolution: 0.1}}            | 1400
          {problem_format_version: 2025-09, limits: {time_multipliers: {ac_to_time_limit: 4}}} | 3000
          """)
  void aDerivedLimitFollowsTheGeneration(String yaml, int limitMs) throws IOException {
    assertThat(read(yaml(yaml)).limits().deriveTimeMs(700)).isEqualTo(limitMs);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          type: [pass-fail, multi-pass]  | multi-pass
          type: submit-answer            | submit-answer
          allow_file_writing: true       | write files
          """)
  void whatWouldBeMisjudgedIsRefusedByName(String yaml, String name) throws IOException {
    read(yaml(yaml).with("output_validators/check.py", ""));
    assertThat(english(log.findings().errors())).contains(name);
  }

  @Test
  void allFaultsOfTheSettingsAreReportedTogether() throws IOException {
    read(
        yaml("name: [a]\nlimits: {memory: lots, time_limit: -1, memroy: 5}\nvalidation: custom")
            .with("simpan.yaml", "engine: a\ncomparison: [\n"));
    assertThat(brief(log.findings().errors()))
        .containsExactlyInAnyOrder(
            "simpan.yaml:2 package.yaml-syntax",
            "problem.yaml package.yaml-not-text",
            "problem.yaml package.yaml-not-a-number",
            "problem.yaml package.yaml-not-a-number",
            "problem.yaml package.checker-missing");
    assertThat(english(log.findings().warnings())).contains("limits.memroy");
  }

  @Test
  void titlesAndStatementsAreFoundInEitherGeneration() throws IOException {
    var definition =
        read(
            yaml("\uFEFFauthor: x\r\n")
                .with("problem_statement/problem.tex", "\\problemname{Salt \\& Pepper}\n")
                .with("problem_statement/problem.ko.tex", "\\problemname{소금}\n")
                .with("statement/problem.ko.md", "edited"));
    assertThat(definition.title(UiLanguage.ENGLISH)).isEqualTo("Salt & Pepper");
    assertThat(definition.title(UiLanguage.KOREAN)).isEqualTo("소금");
    assertThat(definition.statements().values())
        .extracting(Statement::format)
        .containsExactly(Statement.Format.LATEX, Statement.Format.MARKDOWN);
  }

  @Test
  void aLegacyCheckerCountsOnlyWhenItIsAskedFor() throws IOException {
    var files = yaml("name: x").with("output_validators/check/check.cc", "");
    assertThat(read(files).checking()).isEqualTo(new OutputCheck.ByTokens());
    assertThat(brief(log.findings().warnings()))
        .contains("output_validators package.checker-unused");
    assertThat(read(files.with("problem.yaml", "validation: custom")).checking())
        .isInstanceOf(OutputCheck.Custom.class);
  }
}
