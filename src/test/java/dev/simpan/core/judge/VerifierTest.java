package dev.simpan.core.judge;

import static dev.simpan.core.problem.TestPackages.RIGHT;
import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.doubling;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.load.PackageDraft;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
  private final Verifier verifier = TestCore.get().verifier();
  @TempDir Path temp;

  private Verification verify(Path source) throws Exception {
    return verifier.verify(source, temp, ProgressListener.UNWATCHED);
  }

  @Test
  void theExampleOfTheDocsIsSound() throws Exception {
    var verification = verify(TestPackages.rail());
    assertThat(verification.findings().warnings()).isEmpty();
    assertThat(verification.sound()).isTrue();
    assertThat(verification.examples())
        .extracting(example -> example.judgement().verdict())
        .containsExactly(Verdict.AC, Verdict.WA);
  }

  @ParameterizedTest
  @Tag("full")
  @ValueSource(
      strings = {"battlefield", "rpg-extreme", "max-subarray", "maze-route", "meeting-room"})
  void theBundledProblemsAreSound(String slug) throws Exception {
    var verification = verify(Path.of(System.getProperty("simpan.root"), "problems", slug));
    assertThat(verification.findings().warnings()).isEmpty();
    assertThat(verification.sound()).isTrue();
  }

  @Test
  void examplesAreHeldToTheirFolders() throws Exception {
    var files =
        doubling()
            .with("input_validators/range.py", TestPackages.VALIDATOR)
            .with("submissions/accepted/Other.kt", "fun main() {}")
            .with("submissions/accepted/two.py", "print 2 * input()")
            .with("submissions/accepted/typed.py", "print(2 * int(raw_input()))")
            .with("submissions/accepted/wrong.py", "print(2)")
            .with("submissions/wrong_answer/right.py", RIGHT)
            .with("submissions/run_time_error/memory.py", "x = b'x' * (900 << 20)")
            .with("submissions/run_time_error/wrong_first.py", "print(1 // (300 - int(input())))")
            .with("submissions/rejected/silent.py", "pass")
            .with("submissions/too_clever/right.py", RIGHT);
    var verification = verify(files.zipIn(temp));
    assertThat(brief(verification.findings().warnings()))
        .containsExactly(
            "submissions/accepted/Other.kt package.unknown-language",
            "submissions/accepted/two.py package.python-2",
            "submissions/accepted/typed.py package.python-2",
            "submissions/accepted/wrong.py verify.other-verdict",
            "submissions/too_clever/right.py verify.unknown-folder",
            "submissions/wrong_answer/right.py verify.wrongly-accepted");
    assertThat(verification.problem()).isPresent();
    assertThat(verification.sound()).isFalse();
  }

  @Test
  void examplesAreJudgedBesideFaultyTestsAndABrokenCheckerIsAnError() throws Exception {
    var files =
        doubling()
            .without("data/secret/b.ans")
            .with("output_validator/check.py", "exit(42 if input() == '2' else 1)");
    var verification = verify(files.zipIn(temp));
    assertThat(brief(verification.findings().errors()))
        .containsExactly(
            "data/secret/b.in package.no-answer",
            "submissions/accepted/right.py compare.checker-failed");
    assertThat(verification.problem()).isEmpty();
    assertThat(
            verifier
                .verifyUpToErrors(files.zipIn(temp), temp, ProgressListener.UNWATCHED)
                .examples())
        .isEmpty();
  }

  /** A right Python program that takes this long on the sample. */
  private static String taking(double seconds) {
    return "import time\nn = int(input())\nwhile n == 1 and time.process_time() < %s: pass\nprint(2 * n)"
        .formatted(seconds);
  }

  @Test
  void promisesAreHeldToThePackagesOwnLimitInEveryLanguage() throws Exception {
    var files =
        doubling()
            .without("submissions")
            .with("problem.yaml", "name: x\nlimits: {time_limit: 0.5}")
            .with("submissions/time_limit_exceeded/slow.py", taking(0.6));
    var verification = verify(files.zipIn(temp));
    assertThat(verification.sound()).isTrue();
    assertThat(brief(verification.findings().warnings()))
        .contains("submissions/time_limit_exceeded/slow.py verify.barely-slow");
  }

  @Test
  @Tag("full")
  void aDerivedLimitCoversWrongAnswersAndCountsPythonsSlownessOnce() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.1}")
            .with("submissions/wrong_answer/slow.py", taking(0.6) + "\nprint(0)")
            .with("submissions/wrong_answer/spare.py", "import time\ntime.sleep(900)")
            .with("submissions/submissions.yaml", "'*/spare.py': {use_for_time_limit: false}");
    var loaded = TestCore.get().loader().load(files.zipIn(temp), temp);
    assertThat(loaded.problem().orElseThrow().limits().timeMs()).isBetween(400, 900);
    assertThat(verify(files.without("submissions/wrong_answer/spare").zipIn(temp)).sound())
        .isTrue();
  }

  @Test
  void anInputOnWhichTheCheckerRejectsTheReferenceGetsNoAnswer() throws Exception {
    var files = doubling().with("output_validator/even.py", "exit(42 if int(input()) > 0 else 43)");
    var definition = TestCore.load(files.zipIn(temp)).definition();
    var intake = TestCore.get().intake();
    Path typed = Files.writeString(temp.resolve("typed"), "-4\n");
    var answered = intake.answer(definition, typed, temp, Priority.SUBMISSION);
    assertThat(answered.answer()).isNull();
    assertThat(brief(answered.findings().errors())).containsExactly("intake.reference-rejected");

    var upload = List.of(new UploadedFile("4.in", typed));
    var tests = intake.upload(definition, upload, List.of(), temp, ProgressListener.UNWATCHED);
    assertThat(brief(tests.findings().errors())).containsExactly("4.in intake.reference-rejected");
  }

  @Test
  void testsThatStrainAnAcceptedSolutionGetAWarning() throws Exception {
    var files =
        doubling()
            .with("problem.yaml", "name: x\nlimits: {time_limit: 2, memory: 100}")
            .with("submissions/accepted/hungry.py", "x = b'x' * (80 << 20)\n" + RIGHT)
            .with("submissions/accepted/small.py", "print(2 * int(input()) % 100)");
    var findings =
        verifier.checkAccepted(TestCore.load(files.zipIn(temp)), ProgressListener.UNWATCHED);
    assertThat(brief(findings.warnings()))
        .containsExactly(
            "submissions/accepted/hungry.py verify.near-memory",
            "submissions/accepted/small.py verify.other-verdict");
  }

  @Test
  void anAcceptedSolutionThatCannotRunHereLeavesTheAnswersToTheNext() throws Exception {
    var files = doubling().with("submissions/accepted/a.py", "import no_such_library");
    var definition = TestCore.load(files.zipIn(temp)).definition();
    Path typed = Files.writeString(temp.resolve("typed"), "21\n");
    assertThat(
            TestCore.get().intake().answer(definition, typed, temp, Priority.SUBMISSION).answer())
        .content()
        .isEqualTo("42\n");
  }

  @Test
  void aProblemIsBuiltFromAStatementASolutionAndInputs() throws Exception {
    var inputs =
        new TestZip().with("counterexample-2.txt", "21\r\n").with("1.txt", "5").with("3.txt", "1");
    var problem = build(RIGHT, inputs).problem().orElseThrow();
    assertThat(problem.definition().title(UiLanguage.KOREAN)).isEqualTo("두 배: #1");
    assertThat(problem.limits()).isEqualTo(new Limits(1500, 128, 8));
    assertThat(problem.tests()).extracting(TestCase::sample).containsExactly(true, false, false);
    assertThat(problem.tests().get(0).input()).content().isEqualTo("1\n");
    assertThat(problem.tests().get(2).answer()).content().isEqualTo("42\n");
  }

  @Test
  void aReferenceSolutionThatDoesNotCompileRejectsTheProblem() throws Exception {
    var inputs = new TestZip().with("1.in", "1").with("1.ans", "2");
    assertThat(brief(build("def (", inputs).findings().errors()))
        .containsExactly("submissions/accepted/Main.py package.compile-error");
  }

  private Verification build(String python, TestZip inputs) throws Exception {
    var draft =
        new PackageDraft(
            "두 배: #1",
            UiLanguage.KOREAN,
            "$2n$을 출력하세요.",
            new Limits(1500, 128, 8),
            TestToolchain.source("python", python),
            Files.writeString(temp.resolve("typed"), "1"),
            List.of(new UploadedFile("inputs.zip", inputs.zipIn(temp))));
    return verifier.build(draft, temp, ProgressListener.UNWATCHED);
  }
}
