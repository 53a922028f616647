package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.run.HostedRunner;
import dev.simpan.core.explain.run.ProgramRunner.Execution;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.Priority;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedRunnerTest {
  private static final RunLimits LIMITS = new RunLimits(Duration.ofSeconds(1), 64, 1000);

  /** Does what its input says. */
  private static final String PROGRAM =
      """
      public class Main {
        static long count = 1L << 40;

        public static void main(String[] args) throws Exception {
          String order = new java.util.Scanner(System.in).next();
          System.out.print(++count % 10);
          switch (order) {
            case "exit" -> { try { System.exit(0); } finally { System.out.print("late"); } }
            case "fail" -> System.exit(3);
            case "close" -> { System.in.close(); System.out.close(); System.err.close(); }
            case "throw" -> throw new IllegalStateException();
            case "thread" -> new Thread(() -> { nap(30); System.out.print("t"); }).start();
            case "thread-crash" -> new Thread(() -> { throw new ArithmeticException(); }).start();
            case "daemon" -> {
              Thread late = new Thread(() -> { nap(300); while (true) System.out.print("d"); });
              late.setDaemon(true);
              late.start();
            }
            case "loop" -> { while (count > 0) {} }
            case "sleep" -> nap(100_000);
            case "flood" -> { while (true) System.out.print("x"); }
            case "hoard" -> System.out.print(new long[1 << 26].length);
            case "leave" -> Runtime.getRuntime().exit(0);
            default -> {}
          }
        }

        static void nap(int millis) {
          try { Thread.sleep(millis); } catch (InterruptedException e) {}
        }
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "plain, OK, '', 7",
    "exit, OK, '', 7",
    "fail, RE, exit 3, 7",
    "close, OK, '', 7",
    "throw, RE, java.lang.IllegalStateException, 7",
    "thread, OK, '', 7t",
    "thread-crash, OK, java.lang.ArithmeticException, 7",
    "daemon, OK, '', 7",
    "loop, TLE, '', ''",
    "sleep, TLE, '', ''",
    "flood, OLE, '', 7x{999}",
    "hoard, MLE, '', 7"
  })
  void endsAsAProcessWouldAndLeavesNothingToTheNextRun(
      String order, Outcome outcome, String cause, String output) throws Exception {
    try (var program = compile(PROGRAM);
        var runner = new HostedRunner(program, LIMITS.memoryMiB())) {
      Execution run = runner.run(order, LIMITS).orElseThrow();

      assertThat(run.outcome()).isEqualTo(outcome);
      assertThat(run.cause()).isEqualTo(cause);
      assertThat(run.output()).matches(output);
      assertThat(runner.run("plain", LIMITS)).contains(new Execution(Outcome.OK, "", "7"));
    }
  }

  @Test
  void declinesProgramsThatItCannotImitate() throws Exception {
    String direct =
        PROGRAM.replace("(System.in)", "(new java.io.FileInputStream(java.io.FileDescriptor.in))");
    String byPath = PROGRAM.replace("(System.in)", "(new java.io.File(\"/dev/fd/0\"))");
    for (String text : List.of(PROGRAM, direct, byPath)) {
      try (var program = compile(text);
          var runner = new HostedRunner(program, LIMITS.memoryMiB())) {
        assertThat(runner.run("leave", LIMITS)).isEmpty();
      }
    }
  }

  private static JavaProgram compile(String text) throws Exception {
    return (JavaProgram)
        TestToolchain.get().compile(Source.of(Languages.java(), text), Priority.SUBMISSION);
  }
}
