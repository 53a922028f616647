package dev.simpan.core.judge;

import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.problem.TestPackages.RIGHT;
import static dev.simpan.core.problem.TestPackages.doubling;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  /** Accepts any even number, and is broken by a negative one. */
  private static final String CHECKER =
      """
      import sys
      given, answer, feedback, flag = sys.argv[1:]
      number = int(input())
      assert flag == "even" and int(open(answer).read()) == 2 * int(open(given).read())
      if number < 0:
          sys.exit(0)
      if number % 2:
          open(feedback + "judgemessage.txt", "w").write(f"{number} is odd")
          sys.exit(43)
      sys.exit(42)
      """;

  private final Judge judge = TestCore.get().judge();
  private final List<TestResult> progress = new ArrayList<>();
  @TempDir Path temp;
  private Problem problem;

  @BeforeEach
  void load() throws IOException {
    problem = TestCore.load(doubling().folderIn(temp));
  }

  private static Source python(String text) {
    return TestToolchain.source("python", text);
  }

  private Judgement judge(Source source) throws InterruptedException {
    return judge.judge(problem, source, Priority.SUBMISSION, progress::add);
  }

  @Test
  void aRightProgramPassesEveryTestInOrder() throws Exception {
    var judgement = judge(python(RIGHT));
    assertThat(judgement.verdict()).isEqualTo(Verdict.AC);
    assertThat(judgement.tests()).extracting(TestResult::number).containsExactly(1, 2, 3);
    assertThat(progress).isEqualTo(judgement.tests());
    assertThat(judgement.failure()).isNull();
    assertThat(judgement.toolchain()).contains("Python");
  }

  @Test
  void theFirstFailingTestDecidesEvenIfALaterOneFailsSooner() throws Exception {
    var judgement =
        judge(
            python(
                """
                import time
                n = int(input())
                if n == 300: raise SystemExit(1)
                if n == 20: time.sleep(0.5); n = 0
                print(2 * n)
                """));
    assertThat(judgement.verdict()).isEqualTo(Verdict.WA);
    assertThat(progress).extracting(TestResult::verdict).containsExactly(Verdict.AC, Verdict.WA);
    assertThat(judgement.failure().sample()).isFalse();
    assertThat(judgement.failure().difference().expected().text()).isEqualTo("40");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while True: pass          | TLE
          while True: print(' ' * 9999) | OLE
          x = b'x' * (400 << 20)    | MLE
          def (                     | CE
          """)
  void theProblemsLimitsApply(String program, Verdict verdict) throws Exception {
    int timeMs = verdict == Verdict.TLE ? 100 : 2000;
    problem = new Problem(problem.definition(), new Limits(timeMs, 64, 1), problem.samples());
    assertThat(judge(python(program)).verdict()).isEqualTo(verdict);
  }

  @Test
  void whatACrashSaysOfAHiddenTestStaysInTheFailure() throws Exception {
    var judgement =
        judge(
            javaMain(
                """
                int n = new Scanner(System.in).nextInt();
                if (n == 300) throw new IllegalStateException("input " + n);
                System.out.println(2 * n);
                """));
    assertThat(judgement.verdict()).isEqualTo(Verdict.RE);
    assertThat(judgement.marks()).extracting(SourceMark::line).containsExactly(3);
    assertThat(judgement.notes().toString())
        .contains("IllegalStateException")
        .doesNotContain("300");
    assertThat(judgement.failure().details().toString()).contains("input 300");

    var json = new ObjectMapper();
    assertThat(json.readValue(json.writeValueAsString(judgement), Judgement.class))
        .isEqualTo(judgement);
  }

  @Test
  void aCrashInASecondThreadIsBlamedOnlyForWrongOutput() throws Exception {
    var judgement =
        judge(
            javaMain(
                """
                int n = new Scanner(System.in).nextInt();
                new Thread(() -> { if (n == 1) System.out.println(2); throw new Error(); }).start();
                """));
    assertThat(judgement.tests())
        .extracting(TestResult::verdict)
        .containsExactly(Verdict.AC, Verdict.RE);
  }

  @Test
  void aFaultOfTheJudgeIsNeverTheLearners() throws Exception {
    var first = problem.tests().get(0);
    var lost = new TestCase("lost", true, first.input(), temp.resolve("missing"), List.of());
    problem = problem.withTests(List.of(first, lost));
    var judgement = judge(python(RIGHT));
    assertThat(judgement.tests())
        .extracting(TestResult::verdict)
        .containsExactly(Verdict.AC, Verdict.JE);
    assertThat(judgement.notes().toString()).doesNotContain("missing");
    assertThat(judgement.failure().sample()).isFalse();
    assertThat(judgement.failure().details().toString()).contains("missing");
  }

  @ParameterizedTest
  @CsvSource({"output_validator/check.py", "output_validator/run"})
  void aCustomCheckerAcceptsRejectsOrIsAJudgeError(String checkerFile) throws Exception {
    var files =
        doubling()
            .with(checkerFile, "#!/usr/bin/env python3\n" + CHECKER)
            .with("data/test_group.yaml", "output_validator_args: [even]");
    problem = TestCore.load(files.folderIn(temp));
    assertThat(judge(python("print(8)")).verdict()).isEqualTo(Verdict.AC);

    var odd = judge(python("print(7)"));
    assertThat(odd.verdict()).isEqualTo(Verdict.WA);
    assertThat(odd.notes()).isEmpty();
    assertThat(UiLanguage.ENGLISH.say(odd.failure().details().get(0))).endsWith("7 is odd");

    assertThat(judge(python("print(-2)")).verdict()).isEqualTo(Verdict.JE);
  }

  @Test
  void aTrialShowsEverythingAndNeedsNoAnswer() throws Exception {
    Path input = Files.writeString(temp.resolve("in"), "5\n");
    Path answer = Files.writeString(temp.resolve("ans"), "10\n");
    var source = python("import sys; print(input()); print('debug', file=sys.stderr)");

    var checked = judge.tryOut(problem, source, input, answer, Priority.SUBMISSION);
    assertThat(checked.judgement().verdict()).isEqualTo(Verdict.WA);
    assertThat(checked)
        .extracting(TrialRun::output, TrialRun::errorOutput)
        .containsExactly("5\n", "debug\n");
    assertThat(
            judge.tryOut(problem, source, input, null, Priority.SUBMISSION).judgement().verdict())
        .isEqualTo(Verdict.AC);
  }
}
