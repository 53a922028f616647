package dev.simpan.core.problem.foreign;

import static dev.simpan.core.judge.Judging.brief;
import static dev.simpan.core.judge.Judging.python;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.ExampleResult;
import dev.simpan.core.judge.Judging;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.Verification;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.load.LoadedPackage;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignImportTest {
  private static final String ONE_MORE = "print(2 * int(input()) + 1)";
  private static final String ONE_LESS = "print(2 * int(input()) - 1)";

  @TempDir Path work;

  @Test
  void aPlainZipNeedsOnlyInputsAndASolution() throws Exception {
    Problem problem =
        TestCore.load(
            new TestZip()
                .with("문제.md", "# 두 배\n\n2n을 출력하세요.")
                .with("sample1.in", "1\n")
                .with("tests/input1.txt", "20\n")
                .with("tests/input2.txt", "300\n")
                .with("solution.py", TestPackages.RIGHT)
                .zipIn(work, "week1/"));

    assertThat(problem.definition().title(UiLanguage.KOREAN)).isEqualTo("두 배");
    assertThat(problem.tests()).extracting(TestCase::sample).containsExactly(true, false, false);
    assertThat(python(problem, ScoredPackages.SMALL_ONLY).failedTest().orElseThrow().number())
        .isEqualTo(3);
  }

  @Test
  void whatLiesBesideTheTestsIsNotMistakenForTheStatementASampleOrTheSolution() throws Exception {
    byte[] old = Files.readAllBytes(new TestZip().with("9.in", "9\n").zipIn(work));
    Problem problem =
        TestCore.load(
            new TestZip()
                .with("모범답안.md", "secret")
                .with("ideas.md", "secret")
                .with("문제.md", "2n을 출력하세요.")
                .with("counterexample1.in", "20\n")
                .with("datagen.py", "print(7)")
                .with("sol.py", TestPackages.RIGHT)
                .with("old.zip", old)
                .zipIn(work));

    assertThat(problem.definition().statement(UiLanguage.KOREAN).orElseThrow().file())
        .content(UTF_8)
        .contains("2n");
    assertThat(problem.tests())
        .singleElement()
        .satisfies(test -> assertThat(test.answer()).hasContent("40"))
        .matches(test -> !test.sample());
  }

  @Test
  void aZipOfTestsBelongsToTheStatementBesideItAndLetteredFoldersAreProblems() throws Exception {
    byte[] tests = Files.readAllBytes(new TestZip().with("1.in", "9\n").zipIn(work));
    Path contest =
        new TestZip()
            .with("contest.md", "All")
            .with("A/1.in", "1")
            .with("A/1.out", "2")
            .with("B/1.in", "1")
            .with("B/1.out", "3")
            .zipIn(work);

    assertThat(
            TestCore.load(
                    new TestZip()
                        .with("문제.md", "두 배")
                        .with("sol.py", TestPackages.RIGHT)
                        .with("채점데이터.zip", tests)
                        .zipIn(work))
                .definition()
                .statements())
        .containsKey("ko");
    assertThat(PackageSplitter.split(contest, work, UploadLimits.DEFAULT))
        .extracting(PackageSplitter.Piece::name)
        .containsExactly("A", "B");
  }

  @Test
  @Tag("full")
  void aStandardPolygonPackageIsGeneratedAndKeepsItsGroupsAndItsChecker() throws Exception {
    Verification verified =
        TestCore.get()
            .verifier()
            .verify(ForeignPackages.polygon().zipIn(work), work, ProgressListener.UNWATCHED);

    assertThat(verified.findings().errors()).isEmpty();
    assertThat(verified.examples()).hasSize(2).allMatch(ExampleResult::kept);
    Problem imported = verified.problem().orElseThrow();
    assertThat(imported.limits())
        .extracting(Limits::timeMs, Limits::memoryMiB)
        .containsExactly(1500, 128);
    assertThat(new Explainer(TestCore.get()).readiness(imported).ready()).isTrue();
    for (Problem problem :
        List.of(
            imported,
            Judging.again(imported, ExportForm.CURRENT, work),
            Judging.again(imported, ExportForm.LEGACY, work))) {
      assertThat(brief(python(problem, ScoredPackages.SMALL_ONLY)))
          .isEqualTo("WA 40 / 100: 1 AC 40, 2 WA 0");
      assertThat(python(problem, ONE_MORE).verdict()).isEqualTo(Verdict.AC);
      assertThat(brief(python(problem, ONE_LESS))).isEqualTo("WA 0 / 100: 1 WA 0, 2 - 0");
    }
  }

  @Test
  void testlibComesFromThePackageOrFromTheCopyThatIsGiven() throws Exception {
    Path zip = ForeignPackages.polygon().without("files/testlib.h").zipIn(work);
    Path copy = Files.writeString(work.resolve("testlib.h"), ForeignPackages.TESTLIB);

    assertThat(errorsOf(zip)).contains("package.no-testlib");
    assertThat(TestCore.get().loader().with(Optional.of(copy)).load(zip, work).findings().errors())
        .isEmpty();
  }

  @Test
  void hydrosSubtasksAreListedOrFoundByName() throws Exception {
    Problem byName = TestCore.load(hydro("time: 2s\n").zipIn(work, "P1000/"));
    Problem listed =
        TestCore.load(
            hydro(
                    """
        subtasks:
          - {id: 1, score: 20, cases: [{input: 1-1.in, output: 1-1.out}]}
          - {id: 2, type: sum, if: [1], cases: [{input: 2-1.in, output: 2-1.out}, {input: 2-2.in, output: 2-2.out}]}
        """)
                .folderIn(work));

    assertThat(byName.limits().timeMs()).isEqualTo(2000);
    assertThat(byName.samples()).hasSize(1);
    assertThat(brief(python(byName, ScoredPackages.SMALL_ONLY)))
        .isEqualTo("WA 50 / 100: 1 AC 50, 2 WA 0");
    assertThat(brief(python(listed, ScoredPackages.SMALL_ONLY)))
        .isEqualTo("WA 60 / 100: 1 AC 20, 2 WA 40");
    assertThat(brief(python(listed, ONE_MORE))).isEqualTo("WA 0 / 100: 1 WA 0, 2 - 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "testlib|ok = near(a[2], a[3]); print('ok' if ok else 'wrong answer', file=sys.stderr); sys.exit(not ok)",
        "hustoj|sys.exit(not near(a[3], a[2]))",
        "qduoj|sys.exit(int(open(a[2]).read()) - 2 * int(open(a[1]).read()) not in (0, 1))",
        "lemon|open(a[5], 'w').write(a[4] if near(a[2], a[3]) else '0')",
        "syzoj|print(100 * near('user_out', 'answer'))",
        "kattis|sys.exit(42 if int(input()) - int(open(a[2]).read()) in (0, 1) else 43)"
      })
  void eachKindOfCheckerIsCalledInItsOwnWay(String kind, String body) throws Exception {
    String checker =
        "import sys\na = sys.argv\nnear = lambda out, ans: int(open(out).read()) - int(open(ans).read()) in (0, 1)\n"
            + body;
    Problem problem =
        TestCore.load(
            hydro("checker: c.py\nchecker_type: " + kind)
                .with("testdata/c.py", checker)
                .folderIn(work));

    assertThat(brief(python(problem, ONE_MORE))).startsWith("AC 100 / 100");
    assertThat(brief(python(problem, ONE_LESS))).startsWith("WA 0 / 100");
  }

  @ParameterizedTest
  @CsvSource({
    "type: objective, package.refused-unknown",
    "user_extra_files: [a.h], package.refused-include",
    "checker_type: other, import.refused-checker",
    "time: soon, import.bad-limit"
  })
  void whatWouldBeMisjudgedIsRefusedByName(String config, String key) throws Exception {
    assertThat(errorsOf(hydro(config).folderIn(work))).contains(key);
  }

  @Test
  void anFpsCheckerGetsTheAnswerBeforeTheOutput() throws Exception {
    Problem problem =
        TestCore.load(
            xml(
                ForeignPackages.fps(
                    "<spj language=\"Python\">import sys\nsys.exit(int(open(sys.argv[3]).read()) - int(open(sys.argv[2]).read()) not in (0, 1))</spj>")));

    assertThat(problem.limits().timeMs()).isEqualTo(500);
    assertThat(python(problem, ONE_MORE).verdict()).isEqualTo(Verdict.AC);
    assertThat(python(problem, ONE_LESS).verdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void codeAroundASubmissionIsRefusedUnlessWholeProgramsSolveTheProblem() throws Exception {
    String wrapping = "<append language=\"C\">int main() { return solve(); }</append>";

    assertThat(errorsOf(xml(ForeignPackages.fps(wrapping)))).contains("import.refused-wrapping");
    Problem problem =
        TestCore.load(
            xml(
                ForeignPackages.fps(
                    wrapping
                        + "<solution language=\"Python\">"
                        + TestPackages.RIGHT
                        + "</solution>")));
    assertThat(problem.definition().folder().resolve("starters/c/Main.c"))
        .content()
        .contains("solve()");
  }

  @Test
  void xmlResolvesNoEntity() throws Exception {
    Path secret = Files.writeString(work.resolve("secret"), "SECRET");
    String declared = "<!DOCTYPE fps [<!ENTITY leak SYSTEM \"" + secret.toUri() + "\">]><fps";
    Path file =
        xml(
            ForeignPackages.fps("")
                .replace("<fps", declared)
                .replace("<title>Double", "<title>&leak;"));

    LoadedPackage loaded = TestCore.get().loader().load(file, work);

    assertThat(
            loaded.findings()
                + loaded.problem().map(found -> found.definition().titles()).toString())
        .doesNotContain("SECRET");
    assertThat(loaded.problem().isPresent() || errorsOf(file).contains("import.bad-xml")).isTrue();
  }

  @Test
  void qingdaoScoresOnlyUnderItsOiRuleAndComparesExactly() throws Exception {
    Problem oi = TestCore.load(ForeignPackages.qingdao("OI").zipIn(work));
    Problem acm = TestCore.load(ForeignPackages.qingdao("ACM").zipIn(work));

    assertThat(brief(python(oi, ScoredPackages.SMALL_ONLY))).startsWith("WA 25 / 100");
    assertThat(python(acm, ScoredPackages.SMALL_ONLY).score()).isNull();
    assertThat(python(acm, "print(2 * int(input()), ' \\n')").verdict()).isEqualTo(Verdict.AC);
    assertThat(python(acm, "print('', 2 * int(input()))").verdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void aZipOfSeveralKindsIsCutIntoProblemsThatLoadByThemselves() throws Exception {
    var all =
        new TestZip()
            .with("set/two.xml", ForeignPackages.fps("", ""))
            .with("set/icpc.zip", Files.readAllBytes(TestPackages.doubling().zipIn(work)))
            .with("set/broken.zip", "PK");
    ForeignPackages.hydro("").forEach((name, text) -> all.with("set/P1/" + name, text));

    List<PackageSplitter.Piece> pieces =
        PackageSplitter.split(all.zipIn(work), work, UploadLimits.DEFAULT);

    assertThat(pieces)
        .extracting(PackageSplitter.Piece::name)
        .containsExactlyInAnyOrder("P1", "broken", "icpc", "two-1", "two-2");
    for (PackageSplitter.Piece piece : pieces) {
      assertThat(errorsOf(piece.source()).isEmpty())
          .as(piece.name())
          .isEqualTo(!piece.name().equals("broken"));
    }
  }

  private static TestZip hydro(String config) {
    return TestZip.of(ForeignPackages.hydro(config));
  }

  private Path xml(String text) throws IOException {
    return Files.writeString(Files.createTempFile(work, "", ".xml"), text);
  }

  private List<String> errorsOf(Path source) throws IOException, InterruptedException {
    return TestCore.get().loader().load(source, work).findings().errors().stream()
        .map(fault -> fault.message().key())
        .toList();
  }
}
