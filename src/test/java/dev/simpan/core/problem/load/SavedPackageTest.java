package dev.simpan.core.problem.load;

import static dev.simpan.core.problem.TestPackages.YAML;
import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.doubling;
import static dev.simpan.core.problem.TestPackages.english;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.text.UiLanguage;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packages as people really save them: read like clean ones, or told what is wrong. */
class SavedPackageTest {
  @TempDir Path temp;

  private LoadedPackage load(TestZip files) throws Exception {
    return TestCore.get().loader().load(files.folderIn(temp), temp);
  }

  private Findings findingsWith(String file, String text) throws Exception {
    return load(doubling().with(file, text.replace("\\n", "\n"))).findings();
  }

  @Test
  void testsInAnotherEncodingAreReadAsUploadedOnesAre() throws Exception {
    var loaded =
        load(
            doubling()
                .with("input_validators/range.py", TestPackages.VALIDATOR)
                .with("data/sample/1.in", "\uFEFF1\r\n")
                .with("data/sample/1.ans", "2\r\n".getBytes(UTF_16))
                .with("data/secret/a.in", "20\n".getBytes(UTF_16LE))
                .with("data/secret/a.ans", "짝\n".getBytes(Charset.forName("MS949")))
                .with("data/secret/b.ans", "육백 \n\n"));
    var tests = loaded.problem().orElseThrow().tests();
    assertThat(tests.get(0).input()).hasBinaryContent(new byte[] {'1', '\n'});
    assertThat(tests.get(0).answer()).hasBinaryContent(new byte[] {'2', '\n'});
    assertThat(tests.get(1).input()).content().isEqualTo("20\n");
    assertThat(tests.get(1).answer()).content().isEqualTo("짝\n");
    assertThat(tests.get(2).answer()).content().isEqualTo("육백 \n\n");
    assertThat(brief(loaded.findings().warnings()))
        .containsExactlyInAnyOrder(
            "data/sample/1.in package.recoded",
            "data/sample/1.ans package.recoded",
            "data/secret/a.in package.recoded",
            "data/secret/a.ans package.recoded");
  }

  @Test
  void programsThatWereSavedOnWindowsRun() throws Exception {
    var loaded =
        load(
            doubling()
                .with("output_validator/build", "\uFEFF#!/bin/sh\r\ncp check helper\r\n")
                .with("output_validator/run", "cd /program\r\nexec ./helper\r\n".getBytes(UTF_16))
                .with("output_validator/check", "#!/bin/sh\r\nexit 42\r\n")
                .with("input_validators/range.py", TestPackages.VALIDATOR.getBytes(UTF_16)));
    assertThat(loaded.findings()).isEqualTo(Findings.NONE);
  }

  @Test
  void yamlIsReadAsItWasWritten() throws Exception {
    String yaml =
        """
        source: &title 1.10
        name: *title
        constants: &shared {memory: 0100}
        limits:
        \u00a0\u00a0<<: *shared
        \u00a0\u00a0time_limit:\u00a03
        """;
    var problem = load(doubling().with("problem.yaml", yaml)).problem().orElseThrow();
    assertThat(problem.definition().title(UiLanguage.ENGLISH)).isEqualTo("1.10");
    assertThat(problem.limits()).isEqualTo(new Limits(3000, 100, 8));
  }

  @Test
  void constantsKeepTheirSpelling() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", YAML + "constants: {eps: 0.0001, big: 1e9, half: 0.50}")
            .with("statement/problem.en.md", "{{eps}} {{big}} {{half}}");
    var definition = load(files).problem().orElseThrow().definition();
    assertThat(definition.statements().get("en").file()).hasContent("0.0001 1e9 0.50");
  }

  @Test
  void aliasesCannotMakeAFileHuge() throws Exception {
    var yaml = new StringBuilder("credits:\n- &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      yaml.append("- &a%d [*a%d, *a%d]\n".formatted(i, i - 1, i - 1));
    }
    assertThat(brief(findingsWith("problem.yaml", yaml.toString()).errors()))
        .containsExactly("problem.yaml package.yaml-too-complex");
  }

  @Test
  void constantsCannotMakeAFileHuge() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", YAML + "constants: {a: " + "x".repeat(1000) + "}")
            .with("submissions/accepted/right.py", "# " + "{{a}}".repeat(5000));
    assertThat(brief(load(files).findings().errors()))
        .containsExactly("submissions/accepted/right.py package.file-too-large");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          simpan.yaml | \\ncomparison: *lines                    | 2 | lines
          simpan.yaml | comparison: lines\\ncomparison: tokens   | 2 | comparison
          simpan.yaml | comparison: tokens\\n---\\nengine: x     | 2 | ---
          domjudge-problem.ini | name=x\\nspecial_compare='float' | 2 | special_compare
          domjudge-problem.ini | Special_Run = judge ; a comment  | 1 | special_run
          domjudge-problem.ini | special_compare_args=--loose     | 1 | special_compare_args
          domjudge-problem.ini | # limits\\ntimelimit 2           | 2 | key=value
          problem.yaml | limits: {time_limit: 1, code: 4}                 | 0 | limits.code
          problem.yaml | limits: {time_limit: 1, validation_time: 600}    | 0 | validation_time
          problem.yaml | limits: {time_limit: 1, compilation_memory: 4096} | 0 | compilation_memory
          """)
  void whatCannotBeHonouredIsRefusedByName(String file, String text, int line, String name)
      throws Exception {
    var errors = findingsWith(file, text).errors();
    assertThat(errors).singleElement().extracting("file", "line").containsExactly(file, line);
    assertThat(english(errors)).contains(name);
  }

  @Test
  void whatSimpanGrantsAnywayIsNoFault() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", "name: x\nlimits: {validation_time: 60, code: 256}")
            .with("domjudge-problem.ini", "[p]\r\nTimeLimit = \"2\" ; s\r\nspecial_compare=own\r\n")
            .with("output_validator/check.py", "exit(42)");
    assertThat(load(files).problem().orElseThrow().limits().timeMs()).isEqualTo(2000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          simpan.yml                   | comparison: lines              | simpan.yml
          checker/check.py             | exit(42)                       | checker
          data/Hidden/1.in             | 1                              | Hidden/1.in
          data/secret/c.IN             | 1                              | c.IN
          data/secret/c.out            | 1                              | c.out
          statement/problem_ko.md      | 두 배                          | problem_ko.md
          submissions/loose.py         | pass                           | loose.py
          starters/tool.py             | pass                           | tool.py
          submissions/submissions.yaml | accepted: {permitted: [WA]}    | accepted.permitted
          data/secret/test_group.yaml  | output_validator_arg: [x]      | output_validator_arg
          data/secret/a.yaml           | hint: Think                    | hint
          domjudge-problem.ini         | memlimit=64                    | memlimit
          .timelimit                   | 7                              | 7000 ms
          problem.yaml | {name: x, limits: {time_limit: 1}, embargo_until: 2999-01-01} | 2999-01-01
          statement/problem.en.md      | ![](https://x.example/a.png)   | x.example/a.png
          statement/problem.en.md      | <video src="a.mp4"></video>    | <video>
          statement/problem.en.md      | <font color="red">red</font>   | Colours
          statement/problem.en.md      | [^spare]: A note               | [^spare]
          """)
  void whatIsIgnoredIsNamed(String file, String text, String name) throws Exception {
    var findings = findingsWith(file, text);
    assertThat(findings.errors()).isEmpty();
    assertThat(english(findings.warnings())).contains(name);
  }

  @Test
  void aStoredPackageOpensThoughItsImportWouldNowBeRefused() throws Exception {
    var stored =
        doubling()
            .with(
                "problem.yaml", "name: *Stars\nname: *Moons\nvalidation: custom\nlimits: {code: 9}")
            .with("domjudge-problem.ini", "special_run=x\nstray words")
            .with("output_validators/check.py", "");
    var definition = ProblemPackage.read(stored.folderIn(temp));
    assertThat(definition.title(UiLanguage.ENGLISH)).isEqualTo("Moons");
    assertThat(definition.checking()).isInstanceOf(OutputCheck.Custom.class);
  }
}
