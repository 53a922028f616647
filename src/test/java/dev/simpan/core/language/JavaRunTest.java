package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain.Ran;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.text.Message;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaRunTest {
  private static final RunLimits BRIEF = new RunLimits(Duration.ofMillis(300), 256, 8 << 20);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.print(\"ab\"); System.exit(0);",
        "System.out.print(\"ab\"); Runtime.getRuntime().halt(0);",
        "System.out.print(\"ab\"); System.out.close(); System.out.print(\"lost\");",
        "System.out.print('a'); new FileOutputStream(FileDescriptor.out).write('b');",
        "var out = new PrintWriter(System.out); out.print(\"ab\"); out.flush(); out.print(\"lost\");",
        "System.out.print('a'); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print('b')));",
        "System.out.print(System.getProperty(\"ONLINE_JUDGE\") != null ? \"ab\" : \"local\");",
        "System.out.print(Thread.activeCount() == 1 ? \"ab\" : \"others\");",
        """
        Thread main = Thread.currentThread();
        new Thread(() -> { while (main.isAlive()) Thread.yield(); System.out.print("ab"); }).start();
        """,
      })
  void printsWhatPlainJavaWould(String statements) {
    Ran ran = run(javaMain(statements));

    assertThat(ran.printed()).isEqualTo("ab");
    assertThat(ran.result().ifOutputIsWrong()).isNull();
  }

  @Test
  void anUncaughtExceptionHasItsClassAndLineButKeepsItsMessagePrivate() {
    RunResult result = run(javaMain("int x = 0;\nList.of(1, 2).get(417);")).result();

    assertThat(result.outcome()).isEqualTo(Outcome.RE);
    assertThat(result.crashLine()).isEqualTo(3);
    assertThat(result.notes())
        .containsExactly(Message.of("run.exception-at", "java.lang.IndexOutOfBoundsException", 3));
    assertThat(result.details().exceptionMessage()).contains("417");
    assertThat(result.details().errorOutput())
        .contains("Exception in thread \"main\"", "(Main.java:3)");
  }

  @Test
  void anExceptionOfTheProgramsOwnGoesByItsJdkSuperclass() {
    RunResult result =
        run(javaMain(
                "class FirstCellIsWater extends IllegalStateException {}\nthrow new FirstCellIsWater();"))
            .result();

    assertThat(result.notes())
        .containsExactly(Message.of("run.exception-at", "java.lang.IllegalStateException", 3));
    assertThat(result.details().exceptionClass()).endsWith("FirstCellIsWater");
  }

  @Test
  void aCrashInAStaticInitialiserIsReportedByItsCause() {
    String text =
        "class Main {\nstatic int[] a = new int[-1];\npublic static void main(String[] s) {} }";

    assertThat(run(source("java", text)).notes())
        .containsExactly(Message.of("run.exception-at", "java.lang.NegativeArraySizeException", 2));
  }

  @Test
  void exitWithAnErrorHasItsLineButKeepsItsCodePrivate() {
    RunResult result = run(javaMain("int x = 0;\nSystem.exit(41);")).result();

    assertThat(result.outcome()).isEqualTo(Outcome.RE);
    assertThat(result.notes()).containsExactly(Message.of("run.exit-at", 3));
    assertThat(result.details().exitCode()).isEqualTo(41);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.setIn(new FileInputStream(\"input.txt\"));",
        "java.nio.file.Files.readAllLines(java.nio.file.Path.of(\"C:\\\\input.txt\"));",
        "Scanner in = null; try { in = new Scanner(new File(\"a\")); } catch (IOException e) {}\nin.next();",
      })
  void aFileLeftInGetsAHintWithItsLine(String statements) {
    Ran ran = run(javaMain("// System.setIn(new FileInputStream(\"old.txt\"));\n" + statements));

    assertThat(ran.outcome()).isEqualTo(Outcome.RE);
    assertThat(ran.notes()).endsWith(Message.of("run.file", 3));
  }

  @ParameterizedTest
  @CsvSource({"int[] a = new int[args.length - 1], RE", "long[] a = new long[1 << 28], MLE"})
  void aCrashInASecondThreadExplainsWrongOutput(String statement, Outcome outcome) {
    RunResult result =
        run(javaMain(
                "new Thread(null, () -> {\n%s;\n}, \"\", 1 << 26).start();".formatted(statement)))
            .result();

    assertThat(result.outcome()).isEqualTo(Outcome.OK);
    assertThat(result.ifOutputIsWrong())
        .extracting(RunResult::outcome, RunResult::crashLine)
        .containsExactly(outcome, 3);
  }

  @Test
  void megabytesOfDebugPrintsAreIgnored() {
    Ran ran =
        run(
            javaMain(
                "for (int i = 0; i < 1_000_000; i++) System.err.println(\"debug \" + i);\nSystem.out.print(1);"));

    assertThat(ran.printed()).isEqualTo("1");
    assertThat(ran.result().details().errorOutput())
        .startsWith("debug 0\n")
        .hasSizeLessThanOrEqualTo(65_536);
  }

  @Test
  void deepRecursionFitsInEveryThread() {
    String text =
        """
        public class Main {
          static long depth(int n, long a, long b, long c) { return n == 0 ? a : 1 + depth(n - 1, b, c, a); }
          public static void main(String[] args) {
            System.out.println(depth(200_000, 0, 0, 0));
            new Thread(() -> System.out.println(depth(200_000, 0, 0, 0))).start();
          }
        }
        """;

    assertThat(run(source("java", text)).printed()).isEqualTo("200000\n200000\n");
  }

  @Test
  void endlessRecursionGetsAHint() {
    Ran ran = run(javaMain("main(args);"));

    assertThat(ran.outcome()).isEqualTo(Outcome.RE);
    assertThat(ran.notes())
        .containsExactly(
            Message.of("run.exception-at", "java.lang.StackOverflowError", 2),
            Message.of("run.recursion"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Thread.sleep(600_000);", "Thread.currentThread().join();"})
  void waitingForEverIsTleAndKeepsWhatWasPrinted(String statement) {
    Ran ran = run(javaMain("System.out.print(\"so far\");" + statement), "", BRIEF);

    assertThat(ran.outcome()).isEqualTo(Outcome.TLE);
    assertThat(ran.notes()).containsExactly(Message.of("run.idle"));
    assertThat(ran.output()).isEqualTo("so far");
  }

  @Test
  void anEndlessLoopIsTle() {
    Ran ran = run(javaMain("while (true) {}"), "", BRIEF);

    assertThat(ran.outcome()).isEqualTo(Outcome.TLE);
    assertThat(ran.notes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) System.out.println();",
        "while (true) { System.out.print('x'); System.out.flush(); }"
      })
  void endlessOutputIsOleBeforeItIsTle(String statement) {
    assertThat(run(javaMain(statement)).outcome()).isEqualTo(Outcome.OLE);
  }
}
