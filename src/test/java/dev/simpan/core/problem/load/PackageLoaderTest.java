package dev.simpan.core.problem.load;

import static dev.simpan.core.problem.TestPackages.VALIDATOR;
import static dev.simpan.core.problem.TestPackages.YAML;
import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.doubling;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageLoaderTest {
  @TempDir Path temp;

  private LoadedPackage load(Path source) throws Exception {
    return TestCore.get().loader().load(source, temp);
  }

  private LoadedPackage load(TestZip files, boolean zipped) throws Exception {
    return load(zipped ? files.zipIn(temp, "double/") : files.folderIn(temp));
  }

  private static TestZip withTest(TestZip files, String name, String input) {
    return files.with("data/" + name + ".in", input).with("data/" + name + ".ans", "0\n");
  }

  @Test
  void theEngineGeneratesAndAnswers() throws Exception {
    var problem = TestCore.load(TestPackages.rail());
    assertThat(problem.tests())
        .extracting(TestCase::name)
        .containsExactly(
            "sample/1",
            "secret/01-right-end",
            "secret/02-left-end",
            "secret/10-small",
            "secret/11-largest");
    assertThat(problem.samples().get(0).answer()).content().isEqualTo("2\n");
    assertThat(problem.definition().folder().resolve("data")).doesNotExist();
  }

  @Test
  void anAnswerThatDiffersFromTheEnginesIsAnError() throws Exception {
    var files = new TestZip().with("data/sample/1.ans", "3\n");
    for (Path file : PackageLayout.files(TestPackages.rail())) {
      files.with(TestPackages.rail().relativize(file).toString(), Files.readAllBytes(file));
    }
    assertThat(brief(load(files, true).findings().errors()))
        .containsExactly("data/sample/1.ans:1 intake.answer-differs");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void testsStayByteForByteInLexicographicOrder(boolean zipped) throws Exception {
    var files = doubling().with("input_validators/range.py", VALIDATOR);
    withTest(files, "secret/2", "20\n");
    withTest(files, "secret/10", "7\r\n");
    files.with("data/secret/._2.in", "junk").with("data/secret/2.desc", "a duplicate of a");
    var loaded = load(files, zipped);
    var tests = loaded.problem().orElseThrow().tests();
    assertThat(tests)
        .extracting(TestCase::name)
        .containsExactly("sample/1", "secret/10", "secret/2", "secret/a", "secret/b");
    assertThat(tests.get(1).input()).content().isEqualTo("7\r\n");
    assertThat(brief(loaded.findings().warnings()))
        .containsExactly("data/secret/10.in package.crlf");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void linksInsideThePackageAreFollowed(boolean zipped) throws Exception {
    var files =
        doubling()
            .with("generators/manual/x.in", "4\n")
            .with("generators/manual/x.ans", "8\n")
            .withLink("data/secret/group", "../../generators/manual")
            .withLink("data/secret/c.in", "group/x.in")
            .withLink("data/secret/c.ans", "../sample/1.ans");
    var tests = load(files, zipped).problem().orElseThrow().tests();
    assertThat(tests).extracting(TestCase::name).endsWith("secret/c", "secret/group/x");
    assertThat(tests.get(3).input()).content().isEqualTo("4\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void otherLinksAreNeverFollowed(boolean zipped) throws Exception {
    Path outside = Files.writeString(temp.resolve("outside"), "private");
    var files =
        doubling()
            .withLink("data/secret/absolute.in", outside.toString())
            .withLink("data/secret/relative.in", "../../../outside")
            .withLink("data/secret/loop", "..")
            .withLink("statement/picture.png", "../../outside");
    var findings = load(files, zipped).findings();
    assertThat(brief(findings.errors()))
        .containsExactlyInAnyOrder(
            "data/secret/absolute.in package.bad-link",
            "data/secret/relative.in package.bad-link",
            "data/secret/loop package.bad-link");
    assertThat(brief(findings.warnings())).contains("statement/picture.png package.bad-link");
  }

  @Test
  void legacyGroupsInheritTheirFlags() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", "name: Old\nvalidator_flags: case_sensitive")
            .with(".timelimit", "1")
            .with("data/testdata.yaml", "output_validator_flags: float_tolerance 1e-6")
            .with("data/secret/g/testdata.yaml", "output_validator_flags: float_tolerance 1");
    withTest(files, "secret/g/deep/1", "1\n");
    assertThat(load(files, true).problem().orElseThrow().tests())
        .extracting(test -> String.join(" ", test.checkerArguments()))
        .endsWith("case_sensitive float_tolerance 1e-6", "case_sensitive float_tolerance 1");
  }

  @Test
  void validatorsGetTheirGroupsArgumentsAndTheConstants() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", YAML + "constants: {most: 100}")
            .with(
                "input_format_validators/most.py",
                "import sys\nsys.exit(42 if int(input()) <= int((sys.argv + [{{most}}])[1]) else 43)")
            .with("data/secret/test_group.yaml", "input_validator_args: {most: ['19']}")
            .with("data/secret/b.yaml", "input_validator_args: ['{{most}}0']");
    assertThat(brief(load(files, false).findings().errors()))
        .containsExactly("data/secret/a.in intake.validator-rejects");
  }

  @Test
  void validatorsThatCannotRunHereAreSkippedWithAWarning() throws Exception {
    var files =
        doubling()
            .with("input_validators/a.viva", "<n>;")
            .with("input_validators/b.py", "print 'hello'")
            .with("input_validators/c.py", "raw_input()")
            .with("input_validators/d.py", "#!/usr/bin/env python2\nexit(42)");
    var loaded = load(files, true);
    assertThat(loaded.problem()).isPresent();
    assertThat(brief(loaded.findings().warnings()))
        .containsExactlyInAnyOrder(
            "input_validators/a.viva package.unknown-language",
            "input_validators/b.py package.compile-error",
            "input_validators/c.py package.validator-broken",
            "input_validators/d.py package.python-2",
            "intake.not-validated");
  }

  @Test
  void everyCauseOfABrokenPackageIsListed() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", YAML + "type: multi-pass")
            .with("input_validators/range.py", VALIDATOR)
            .with("output_validator/check.py", "def broken(:")
            .without("data/secret/a.ans")
            .without("data/secret/b.in")
            .with("data/secret/f.files/table.txt", "")
            .with("data/sample/1.yaml", "args: [--fast]")
            .with("../evil", "");
    withTest(files, "secret/large", "1000\n");
    var loaded = load(files.zipIn(temp));
    assertThat(loaded.problem()).isEmpty();
    assertThat(brief(loaded.findings().errors()))
        .containsExactlyInAnyOrder(
            "../evil archive.name-leaves-folder",
            "problem.yaml package.refused-multi-pass",
            "data/sample/1.in package.refused-arguments",
            "data/secret/a.in package.no-answer",
            "data/secret/b.ans intake.answer-alone",
            "data/secret/f package.refused-files",
            "data/secret/large.in intake.validator-rejects",
            "output_validator package.compile-error");
  }

  @Test
  void namesThatNoFileCanHaveAreErrors() throws Exception {
    var files =
        doubling()
            .with("statement/" + "가".repeat(100), "")
            .with("statement/both", "")
            .with("statement/both/inner", "");
    assertThat(load(files, true).findings().errors())
        .extracting(fault -> fault.message().key())
        .containsExactly("package.bad-name", "package.bad-name");
  }

  @Test
  void aZipMustHoldExactlyOnePackage() throws Exception {
    var two = new TestZip().with("a/problem.yaml", YAML).with("b/problem.yaml", YAML);
    assertThat(brief(load(two, true).findings().errors())).containsExactly("package.several");
    assertThat(brief(load(doubling().without("problem.yaml"), true).findings().errors()))
        .containsExactly("problem.yaml package.no-problem-yaml");
  }

  @Test
  void aMissingTimeLimitIsDerivedFromTheSlowestAcceptedSolution() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", "name: Old\nlimits: {memory: 256}")
            .without("data/secret/b")
            .with(
                "submissions/accepted/slow.py",
                "import time\nwhile time.process_time() < 0.41: pass\n" + TestPackages.RIGHT);
    var problem = load(files, true).problem().orElseThrow();
    assertThat(problem.definition().limits().timeMs().orElseThrow()).isIn(2000, 3000, 4000);
    assertThat(problem.limits().timeMs()).as("before Python's multiplier").isIn(1000, 2000);
    assertThat(problem.definition().title(UiLanguage.KOREAN)).isEqualTo("Old");
    assertThat(brief(load(files.without("submissions"), true).findings().errors()))
        .containsExactly("problem.yaml package.no-time-limit");
  }
}
