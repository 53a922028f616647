package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that double 1 to 8, and do something else at one of those. */
class SharedTestsTest {
  private static final Limits ROOMY = new Limits(20_000, 64, 1);
  private static final Limits TIGHT = new Limits(1_000, 64, 1);

  /** The slowest test runs alone anyway, which must not be why another does. */
  private static final String SLOW_SECOND = "if (n == 2) System.err.print(spin(60_000_000));";

  private static final String PROGRAM =
      """
      import java.io.*; import java.util.*;
      public class Main {
        static int runs;
        static int deep(int left) { return left == 0 ? 0 : deep(left - 1) + 1; }
        static long spin(long turns) { long x = 1; while (turns-- > 0) x = x * x + turns; return x; }
        public static void main(String[] args) throws Exception {
          int n = new Scanner(System.in).nextInt();
          %s
          System.out.println(2 * n);
        }
      }
      """;

  @Test
  void onlyTheFirstAndTheSlowestRunAloneAndTheyGiveTheFigures() throws Exception {
    Judgement judgement = judge("if (n == 5) System.err.println(spin(60_000_000));", 8, ROOMY);

    assertThat(shared(judgement)).containsExactly(2, 3, 4, 6, 7, 8);
    assertThat(judgement.timeMs()).isEqualTo(judgement.tests().get(4).timeMs());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AC  | 8 | n += runs++;
          WA  | 6 | if (n == 6) n++;
          WA  | 6 | if (n == 6) try { System.exit(0); } finally { System.out.println(12); }
          AC  | 8 | if (n == 6) { System.out.println(12); System.exit(0); }
          RE  | 6 | if (n == 6) { System.out.println(12); System.exit(1); }
          RE  | 6 | if (n == 6) { System.out.println(12); throw new IOException(); }
          RE  | 6 | if (n == 6) deep(-1);
          MLE | 6 | var all = new ArrayList<long[]>(); while (n == 6) all.add(new long[1 << 20]);
          OLE | 6 | while (n == 6) System.out.print("x".repeat(999));
          WA  | 6 | if (n == 6) { var out = new PrintWriter(System.out); out.println(12); return; }
          WA  | 6 | if (n == 6) System.out.close();
          RE  | 6 | if (n == 6) { System.in.close(); System.in.read(); }
          RE  | 6 | if (n == 6) Map.of(1, 2).putIfAbsent(1, 3);
          AC  | 8 | if (n == 6) { try { deep(1_000_000); } catch (StackOverflowError e) { n++; } }
          WA  | 6 | if (n == 6) { try { n += deep(500_000); } catch (StackOverflowError e) {} }
          WA  | 6 | if (n == 6) { try { n += new byte[40 << 20].length; } catch (OutOfMemoryError e) {} }
          """)
  void whatHappensOnALaterTestIsWhatAProcessWouldGive(
      Verdict verdict, int lastTest, String statements) throws Exception {
    Judgement judgement = judge(statements, 8, ROOMY);

    assertThat(judgement.verdict()).isEqualTo(verdict);
    assertThat(judgement.tests()).hasSize(lastTest);
    assertThat(shared(judgement)).isNotEmpty().doesNotContain(1);
  }

  @Test
  void aLaterLoopIsTimedInAProcessOfItsOwn() throws Exception {
    Judgement judgement = judge("while (n == 6) {}", 8, TIGHT);

    assertThat(judgement.failedTest().orElseThrow().shown())
        .matches(
            test -> test.number() == 6 && test.verdict() == Verdict.TLE && test.timeMs() >= 1000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (n == 6) { new PrintStream(new FileOutputStream(FileDescriptor.out), true).println(0); }",
        "if (System.setProperty(\"seen\", \"\") == null && n > 1) n++;",
        "String s = \"q\" + 7 * args.length; if (s.intern() == s && n > 1) n++;",
        "if (new File(\"/tmp/seen\").createNewFile() && n > 1) n++;"
      })
  void aProgramThatCouldCarrySomethingOrPrintAnotherWayDoesNotShare(String statements)
      throws Exception {
    Judgement judgement = judge(statements, 8, ROOMY);

    assertThat(judgement.verdict()).isEqualTo(Verdict.WA);
    assertThat(shared(judgement)).isEmpty();
  }

  @Test
  void aTestThatWalksASetInTheJvmsOwnOrderRunsAlone() throws Exception {
    String statements =
        "var s = Set.of(1, 2); if (s.contains(n) || n == 7) for (int i = 6; i < n; i++) s.forEach(x -> {});"
            + SLOW_SECOND;

    assertThat(shared(judge(statements, 8, ROOMY))).hasSizeGreaterThan(3).doesNotContain(7);
  }

  @Test
  void aTestThatFloodsStandardErrorRunsAlone() throws Exception {
    String statements = "if (n == 7) System.err.write(new byte[3 << 20]); " + SLOW_SECOND;

    assertThat(shared(judge(statements, 8, ROOMY))).contains(6).doesNotContain(2, 7);
  }

  @Test
  void whenTheTwoDisagreeEverySharedPassIsDropped() throws Exception {
    // An identity hash shows in this text, and the checker takes any amount of white space.
    String statements =
        "System.out.print(\" \".repeat(1 + Math.floorMod((\"\" + new Object()).hashCode(), 9973)));";
    Judgement judgement = judge(statements, 8, ROOMY);

    assertThat(judgement.verdict()).isEqualTo(Verdict.AC);
    assertThat(shared(judgement)).isEmpty();
  }

  @Test
  void passesCountOnlyWithinHalfOfTheLimitForEachJvm() throws Exception {
    Judgement judgement = judge("System.err.println(spin(150_000_000));", 12, TIGHT);

    assertThat(judgement.verdict()).isEqualTo(Verdict.AC);
    assertThat(
            judgement.tests().stream()
                .filter(TestResult::shared)
                .mapToInt(TestResult::timeMs)
                .sum())
        .isLessThan(500);
  }

  @Test
  void aCompiledProgramAsVerifyJudgesItNeverShares() throws Exception {
    try (Program program =
        TestToolchain.program(TestToolchain.compile(TestToolchain.get(), source("")))) {
      Judgement judgement =
          TestCore.get()
              .judge()
              .judge(problem(5, ROOMY), program, Priority.SUBMISSION, result -> {});

      assertThat(judgement.tests()).hasSize(5).noneMatch(TestResult::shared);
    }
  }

  private static Judgement judge(String statements, int tests, Limits limits) throws Exception {
    return BothWays.judge(problem(tests, limits), source(statements));
  }

  private static Source source(String statements) {
    return TestToolchain.source("java", PROGRAM.formatted(statements));
  }

  private static Problem problem(int tests, Limits limits) throws IOException {
    return BothWays.problem(
        IntStream.rangeClosed(1, tests).mapToObj(n -> n + "\n").toList(),
        IntStream.rangeClosed(1, tests).mapToObj(n -> 2 * n + "\n").toList(),
        limits);
  }

  private static List<Integer> shared(Judgement judgement) {
    return judgement.tests().stream().filter(TestResult::shared).map(TestResult::number).toList();
  }
}
