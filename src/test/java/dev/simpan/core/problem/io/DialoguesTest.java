package dev.simpan.core.problem.io;

import static dev.simpan.core.judge.Judging.python;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Judging;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DialoguesTest {
  private static final String JAVA =
      """
      public class Main {
        public static void main(String[] args) {
          var in = new java.util.Scanner(System.in);
          for (int low = 1, high = 1000; ; ) {
            int guess = (low + high) / 2;
            System.out.println(guess);
            String reply = in.next();
            if (reply.equals("yes")) return;
            if (reply.equals("up")) low = guess + 1; else high = guess - 1;
          }
        }
      }
      """;

  @TempDir Path work;

  @Test
  void aRightProgramIsAcceptedInEachKindOfLanguage() throws Exception {
    Problem problem = load(ScoredPackages.INTERACTOR);

    assertThat(python(problem, ScoredPackages.BISECTION).verdict()).isEqualTo(Verdict.AC);
    assertThat(Judging.in("java", problem, JAVA).verdict()).isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print('x', flush=True); input()|WA",
        "print('x', flush=True); any(False for _ in iter(int, 1))|WA",
        "any(print('x', flush=True) for _ in iter(int, 1))|WA",
        "pass|WA",
        "raise ValueError|RE",
        "print(750, flush=True); input(); raise ValueError|RE",
        "import os, time; os.close(1); time.sleep(0.2); os._exit(3)|RE"
      })
  void theVerdictIsTheSameWhicheverSideIsQuicker(String code, Verdict verdict) throws Exception {
    for (String pause : List.of("", "import atexit, time\natexit.register(time.sleep, 0.3)\n")) {
      assertThat(python(load(pause + ScoredPackages.INTERACTOR), code).verdict())
          .as(pause)
          .isEqualTo(verdict);
    }
  }

  @Test
  void anInteractorThatFailsIsTheJudgesFault() throws Exception {
    assertThat(python(load("input()\nraise ValueError"), "print(1)\nraise KeyError").verdict())
        .isEqualTo(Verdict.JE);
  }

  @Test
  void aProgramThatWaitsWithoutFlushingIsToldSo() throws Exception {
    Judgement waited =
        Judging.in(
            "c",
            load(ScoredPackages.INTERACTOR),
            "#include <stdio.h>\nint main() { char s[9]; puts(\"500\"); scanf(\"%8s\", s); }");

    assertThat(waited.verdict()).isEqualTo(Verdict.TLE);
    assertThat(waited.notes()).containsExactly(Message.of("run.no-flush"));
  }

  @Test
  void theInteractorsTimeIsNotTheProgramsOwn() throws Exception {
    Problem slow =
        load("import time\nwhile time.process_time() < 1.5: pass\n" + ScoredPackages.INTERACTOR);
    var brief = new Problem(slow.definition(), new Limits(100, 256, 8), slow.samples());

    assertThat(python(brief, ScoredPackages.BISECTION).verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void aSamplesDialogueIsKeptInItsOrder() throws Exception {
    Judgement wrong =
        python(load(ScoredPackages.INTERACTOR), "print(1, flush=True)\ninput()\nprint('x')");

    assertThat(Interaction.of(wrong.failure().output()).turns())
        .containsExactly(
            new Interaction.Turn(false, "1"),
            new Interaction.Turn(true, "up"),
            new Interaction.Turn(false, "x"));
  }

  @ParameterizedTest
  @EnumSource(ExportForm.class)
  void anExportKeepsTheInteractorAndTheDialogues(ExportForm form) throws Exception {
    Problem again = Judging.again(load(ScoredPackages.INTERACTOR), form, work);

    assertThat(again.definition().sampleDialogues()).hasSize(1);
    assertThat(python(again, ScoredPackages.BISECTION).verdict()).isEqualTo(Verdict.AC);
    assertThat(python(again, "print(3)").verdict()).isEqualTo(Verdict.WA);
  }

  private Problem load(String interactor) throws IOException {
    return TestCore.load(
        TestZip.of(ScoredPackages.guessing())
            .with("output_validator/interactor.py", interactor)
            .folderIn(work));
  }
}
