package dev.simpan.core.problem.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fails when a dialogue between two boxes becomes much slower than one over plain pipes. */
@Tag("full")
class DialogueBenchmarkTest {
  private static final int ROUNDS = 3;
  private static final String INTERACTOR =
      """
      #include <stdio.h>
      int main() {
        for (int turn = 0, said; turn < 100000; turn++) {
          printf("%d\\n", turn);
          fflush(stdout);
          if (scanf("%d", &said) != 1 || said != turn) return 43;
        }
        puts("-1");
        return 42;
      }
      """;
  private static final String ECHO =
      """
      #include <stdio.h>
      int main() {
        for (int heard; scanf("%d", &heard) == 1 && heard >= 0; fflush(stdout)) printf("%d\\n", heard);
      }
      """;

  @TempDir Path work;

  @Test
  void aHundredThousandTurnsTakeAtMostTwiceAsLongAsOverPlainPipes() throws Exception {
    Path folder =
        TestZip.of(ScoredPackages.guessing())
            .without("output_validator")
            .without("submissions")
            .with("output_validator/ask.c", INTERACTOR)
            .with("submissions/accepted/echo.c", ECHO)
            .with(
                "problem.yaml",
                "name: Echo\ntype: interactive\nproblem_format_version: 2025-09\nlimits: {time_limit: 20}\n")
            .folderIn(work);
    Problem problem = TestCore.load(folder);
    Program echo =
        TestCore.get()
            .programs()
            .program(problem.definition().examples().get(0).path(), Priority.SUBMISSION);
    shell(
        folder,
        "gcc -O2 -o ask output_validator/ask.c && gcc -O2 -o echo submissions/accepted/echo.c && mkfifo back");
    var ratios = new ArrayList<Double>();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      shell(folder, "./ask < back | ./echo > back");
      long plain = System.nanoTime() - start;
      TestRun run =
          TestCore.get()
              .judge()
              .runner()
              .run(problem, echo, problem.tests().get(1), Priority.SUBMISSION);
      long boxed = System.nanoTime() - start - plain;
      assertThat(run.verdict()).isEqualTo(Verdict.AC);
      ratios.add((double) boxed / plain);
      System.out.printf("plain %d ms, boxed %d ms%n", plain / 1_000_000, boxed / 1_000_000);
    }
    Collections.sort(ratios);
    System.out.printf("median ratio %.2f%n", ratios.get(ROUNDS / 2));
    assertThat(ratios.get(ROUNDS / 2)).isLessThanOrEqualTo(2);
  }

  private static void shell(Path folder, String script) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("sh", "-c", script).directory(folder.toFile()).start().waitFor())
        .isZero();
  }
}
