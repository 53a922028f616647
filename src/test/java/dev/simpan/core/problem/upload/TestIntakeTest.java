package dev.simpan.core.problem.upload;

import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.english;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestIntakeTest {
  private static final String RIGHT = "1\n2 2\n>.\n..\n1\nR\n";
  private static final String RIGHT_ANSWER = "#1 .>\n..\n";
  private static final String DOWN = "1\n2 2\n>.\n..\n1\nD\n";

  private final TestIntake intake = TestCore.get().intake();
  private final ProblemPackage battlefield = TestCore.bundled("battlefield").definition();
  @TempDir Path temp;

  private UploadedFile loose(String name, String text) throws IOException {
    return new UploadedFile(name, Files.writeString(Files.createTempFile(temp, "sent", ""), text));
  }

  private UploadedFile zipped(TestZip files) throws IOException {
    return new UploadedFile("tests.zip", files.zipIn(temp));
  }

  private NewTests upload(ProblemPackage definition, UploadedFile... files) throws Exception {
    return intake.upload(definition, List.of(files), List.of(), temp, ProgressListener.UNWATCHED);
  }

  @Test
  void theEngineSuppliesAnswersAndAgreesWithRightOnes() throws Exception {
    var added =
        upload(
            battlefield,
            loose("10.in", DOWN),
            loose("2.in", RIGHT),
            loose("2.OUT", "#1 .> \r\n.."));
    assertThat(added.findings().warnings()).isEmpty();
    assertThat(added.tests()).extracting(TestCase::name).containsExactly("2", "10");
    assertThat(added.tests().get(0).answer()).content().isEqualTo(RIGHT_ANSWER);
    assertThat(added.tests().get(1).answer()).content().isEqualTo("#1 ..\nv.\n");
  }

  @Test
  void aWindowsZipGivesTheSameTestsAsACleanOne() throws Exception {
    var zip =
        new TestZip()
            .withNamesIn("MS949")
            .with(
                "테스트\\전진.in",
                ("\uFEFF" + RIGHT.replace("\n", " \r\n") + "\r\n\r\n").getBytes(UTF_16LE))
            .with("테스트\\전진.out", "\uFEFF" + RIGHT_ANSWER)
            .with("테스트\\Thumbs.db", new byte[9])
            .with("테스트\\읽어보세요.txt", "설명")
            .with("README.txt", "How these were made");
    var added = upload(battlefield, zipped(zip));
    assertThat(added.tests()).extracting(TestCase::name).containsExactly("전진");
    assertThat(added.tests().get(0).input()).content().isEqualTo(RIGHT);
    assertThat(added.findings().warnings())
        .last()
        .as("why it is not an input")
        .hasFieldOrPropertyWithValue("line", 1);
    assertThat(brief(added.findings().warnings()))
        .hasSize(4)
        .startsWith(
            "테스트/Thumbs.db intake.skipped-clutter",
            "README.txt intake.skipped",
            "테스트/읽어보세요.txt intake.skipped-doubtful");
  }

  @Test
  void aMacZipGivesTheSameTestsAsACleanOne() throws Exception {
    String decomposed = Normalizer.normalize("전진", Normalizer.Form.NFD);
    var zip =
        new TestZip()
            .with("tests/" + decomposed + ".in", RIGHT.stripTrailing())
            .with("tests/전진.ans", RIGHT_ANSWER)
            .with("tests/.DS_Store", new byte[9])
            .with("tests/generate.py", "print()")
            .with("__MACOSX/tests/._" + decomposed + ".in", new byte[9])
            .with("__MACOSX/tests/._.DS_Store", new byte[9]);
    var added = upload(battlefield, zipped(zip));
    assertThat(added.tests()).extracting(TestCase::name).containsExactly("전진");
    assertThat(added.tests().get(0).input()).content().isEqualTo(RIGHT);
    assertThat(added.findings().warnings())
        .extracting(fault -> fault.file())
        .containsExactly("tests/.DS_Store", "tests/generate.py", "__MACOSX");
  }

  @Test
  void everyFaultyFileIsReportedAndNothingIsAdded() throws Exception {
    var zip =
        new TestZip()
            .with("fine.in", DOWN)
            .with("two-tanks.in", "1\n2 2\n>.\n.<\n1\nR\n")
            .with("short-row.in", "1\n2 2\n>\n..\n1\nR\n")
            .with("empty.in", "")
            .with("binary.in", new byte[] {1, 0, 0, 2, 3})
            .with("wrong.in", RIGHT)
            .with("wrong.ans", "#1 .>\n.*\n")
            .with("alone.ans", RIGHT_ANSWER);
    var added = upload(battlefield, zipped(zip));
    assertThat(added.tests()).isEmpty();
    assertThat(brief(added.findings().errors()))
        .containsExactlyInAnyOrder(
            "two-tanks.in:4 text.bilingual",
            "short-row.in:3 text.bilingual",
            "empty.in:1 text.bilingual",
            "binary.in intake.not-text",
            "wrong.ans:2 intake.answer-differs",
            "alone.ans intake.answer-alone");
    assertThat(english(added.findings().errors()))
        .contains("expected \"..\", but the file has \".*\"");
  }

  @Test
  void anEmptyLastLineIsKeptWhereItIsData() throws Exception {
    var added = upload(battlefield, loose("none.in", "1\r\n2 2\r\n>.\r\n..\r\n0\r\n\r\n\r\n"));
    assertThat(added.tests().get(0).input()).content().isEqualTo("1\n2 2\n>.\n..\n0\n\n");
    assertThat(added.findings().warnings())
        .singleElement()
        .matches(w -> w.file().equals("none.in"));
  }

  @Test
  void aRepeatedInputIsKeptOnceAndATakenNameIsNotReused() throws Exception {
    var existing = List.of(new ExistingTest("1", Sha256.ofFile(loose("", DOWN).path())));
    var files =
        List.of(loose("1.in", RIGHT), loose("2.in", RIGHT + "\n"), loose("3.in", DOWN.strip()));
    var added = intake.upload(battlefield, files, existing, temp, ProgressListener.UNWATCHED);
    assertThat(added.tests()).extracting(TestCase::name).containsExactly("1-2");
    assertThat(added.tests().get(0).input()).content().isEqualTo(RIGHT);
    assertThat(brief(added.findings().warnings()))
        .containsExactly("1.in intake.renamed", "2.in intake.duplicate", "3.in intake.duplicate");
  }

  @Test
  void anUploadWithNoInputIsRejected() throws Exception {
    assertThat(brief(upload(battlefield, loose("notes.md", "x")).findings().errors()))
        .containsExactly("intake.no-inputs");
  }

  @Test
  void generatedTestsFollowTheSeedAndReportProgress() throws Exception {
    var done = new ArrayList<Integer>();
    var first = intake.generate(battlefield, 3, 7, List.of(), temp, (s, n, total) -> done.add(n));
    var again = intake.generate(battlefield, 3, 7, List.of(), temp, ProgressListener.UNWATCHED);
    assertThat(first.tests()).hasSize(3);
    assertThat(again.tests().get(2).input()).hasSameBinaryContentAs(first.tests().get(2).input());
    assertThat(done).endsWith(0, 1, 2, 3);
  }

  @Test
  void aCustomInputIsAnsweredOrToldWhyNot() throws Exception {
    var valid =
        intake.answer(
            battlefield, loose("", RIGHT.replace("\n", "\r\n")).path(), temp, Priority.SUBMISSION);
    assertThat(valid.input()).content().isEqualTo(RIGHT);
    assertThat(valid.answer()).content().isEqualTo(RIGHT_ANSWER);

    var invalid = intake.answer(battlefield, loose("", "0\r\n").path(), temp, Priority.SUBMISSION);
    assertThat(invalid.input()).content().isEqualTo("0\n");
    assertThat(invalid.answer()).isNull();
    assertThat(invalid.findings().errors()).singleElement().matches(fault -> fault.line() == 1);
  }

  @Test
  void withoutAnEngineValidatorsCheckAndTheAcceptedSolutionAnswers() throws Exception {
    var files =
        TestPackages.doubling()
            .with("input_validators/range.py", TestPackages.VALIDATOR)
            .with("submissions/accepted/a.kt", "fun main() {}")
            .with("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.5]");
    var definition = TestCore.load(files.folderIn(temp)).definition();

    var added = upload(definition, loose("7.in", "7\r\n"), loose("7.ans", "14.1"));
    assertThat(added.tests().get(0).answer()).content().isEqualTo("14\n");
    assertThat(added.tests().get(0).checkerArguments()).containsExactly("float_tolerance", "0.5");
    assertThat(english(upload(definition, loose("big.in", "1000")).findings().errors()))
        .contains("range.py", "expected a number below 1000");
  }

  @Test
  void withoutAValidatorInputsAreMarkedAndMustStillBeSolved() throws Exception {
    var definition = ProblemPackage.read(TestPackages.doubling().folderIn(temp));
    assertThat(brief(upload(definition, loose("1.in", "5000")).findings().warnings()))
        .containsExactly("intake.not-validated");
    assertThat(brief(upload(definition, loose("1.in", "five")).findings().errors()))
        .startsWith(
            "1.in intake.solution-fails", "submissions/accepted/right.py:1 run.exception-at");
  }

  @Test
  void withoutASolutionOnlyPairsCanBeAdded() throws Exception {
    var files = TestPackages.doubling().without("submissions");
    var definition = ProblemPackage.read(files.folderIn(temp));
    var paired = upload(definition, loose("1.in", "4"), loose("1.ans", "8"));
    assertThat(paired.tests().get(0).answer()).content().isEqualTo("8\n");
    assertThat(brief(paired.findings().warnings())).contains("intake.answers-not-checked");
    assertThat(brief(upload(definition, loose("1.in", "4")).findings().errors()))
        .containsExactly("1.in intake.no-solution");
  }
}
