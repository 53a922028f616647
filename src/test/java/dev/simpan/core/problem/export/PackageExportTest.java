package dev.simpan.core.problem.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageExportTest {
  @TempDir Path temp;

  private Path export(Problem problem) throws IOException {
    Path zip = Files.createTempFile(temp, "export", ".zip");
    try (var out = Files.newOutputStream(zip)) {
      PackageExport.write(problem, "my-problem", ExportForm.CURRENT, out);
    }
    return zip;
  }

  private static TestZip filesOf(Path zip) throws IOException {
    var files = new TestZip();
    try (var in = new ZipInputStream(Files.newInputStream(zip))) {
      for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        assertThat(entry.getName()).matches("(?U)myproblem(/\\w[\\w.-]*)+");
        files.with(entry.getName().substring("myproblem/".length()), in.readAllBytes());
      }
    }
    return files;
  }

  /** All of each test but its name. */
  private static List<String> contents(Problem problem) throws IOException {
    var contents = new ArrayList<String>();
    for (var test : problem.tests()) {
      String data = Files.readString(test.input()) + "|" + Files.readString(test.answer());
      contents.add(test.sample() + "|" + data + "|" + test.checkerArguments());
    }
    return contents;
  }

  @Test
  void anEnginesProblemComesBackTheSame() throws Exception {
    var problem = TestCore.load(TestPackages.rail());
    var again = TestCore.load(export(problem));
    assertThat(contents(again)).isEqualTo(contents(problem));
    assertThat(again.tests()).extracting(TestCase::name).contains("secret/11-largest");
    assertThat(again.definition().engine()).isPresent();
    assertThat(again.definition().checking()).isEqualTo(new OutputCheck.ByLines(false));
  }

  @Test
  void aJudgeThatKnowsNoEnginesValidatesAndComparesTheSame() throws Exception {
    var files = filesOf(export(TestCore.load(TestPackages.rail())));
    files
        .without("simpan.yaml")
        .without("engine/")
        .without("data/secret/0")
        .without("data/secret/11");
    files.with("data/invalid_input/long.in", "101\nR\n");
    var loaded = TestCore.get().loader().load(files.folderIn(temp), temp);
    assertThat(loaded.findings().warnings()).isEmpty();
    var problem = loaded.problem().orElseThrow();
    var sample = problem.withTests(problem.samples());
    assertThat(verdict(sample, "print('2 \\r\\n\\n')")).isEqualTo(Verdict.AC);
    assertThat(verdict(sample, "print(' 2')")).isEqualTo(Verdict.WA);
    assertThat(verdict(sample, "print('2\\n\\n3')")).isEqualTo(Verdict.WA);
  }

  private static Verdict verdict(Problem problem, String python) throws InterruptedException {
    var source = TestToolchain.source("python", python);
    return TestCore.get().judge().judge(problem, source, Priority.SUBMISSION, r -> {}).verdict();
  }

  @Test
  void anEngineStandsInForAMissingAcceptedSolution() throws Exception {
    var files = filesOf(export(TestCore.load(TestPackages.rail())));
    var bare = TestCore.load(files.without("submissions").folderIn(temp));
    var verification =
        TestCore.get().verifier().verify(export(bare), temp, ProgressListener.UNWATCHED);
    assertThat(verification.examples())
        .singleElement()
        .matches(example -> example.kept() && example.judgement() != null);
  }

  @Test
  void editedTestsAndLimitsOfALegacyPackageComeBackInOrder() throws Exception {
    var legacy =
        TestPackages.doubling()
            .without("statement")
            .with("problem_statement/problem.tex", "\\problemname{Old} Text")
            .with(
                "problem.yaml",
                "author: A\nsource: B\nsource_url: C\nvalidator_flags: case_sensitive")
            .with(".timelimit", "1")
            .with("data/secret/testdata.yaml", "input_validator_flags: lenient")
            .with(
                "input_validators/v.py",
                "import sys; sys.exit(42 if sys.argv[1:] or input() == '1' else 43)");
    var loaded = TestCore.load(legacy.folderIn(temp));
    var tests = new ArrayList<>(loaded.tests());
    var last = tests.get(2);
    for (String name : List.of("2", "10", "../전진")) {
      tests.add(new TestCase(name, false, last.input(), tests.get(0).answer(), List.of()));
    }
    tests.set(2, new TestCase(last.name(), true, last.input(), last.answer(), List.of()));
    var edited = new Problem(loaded.definition(), new Limits(1500, 300, 4), tests);

    Path zip = export(edited);
    var again = TestCore.load(zip);
    assertThat(contents(again)).isEqualTo(contents(edited));
    assertThat(again.limits()).isEqualTo(edited.limits());
    Path folder = filesOf(zip).folderIn(temp);
    assertThat(folder.resolve("statement/problem.en.tex")).exists();
    assertThat(folder.resolve("problem.yaml"))
        .content()
        .contains("2025-09", "credits: \"A\"", "url: \"C\"", "uuid: ", "time_resolution: 1.5")
        .doesNotContain("validator_flags");
  }
}
