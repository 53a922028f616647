package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain.Ran;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.text.Message;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaMemoryTest {
  private static final String SMALL_OBJECTS =
      """
      class Node { Node next; long a, b; }
      Node head = null;
      for (int i = 0; i < (%d << 20) / 32; i++) { Node node = new Node(); node.next = head; head = node; }
      System.out.print(head.a);
      """;

  private static long mib(Ran ran) {
    assertThat(ran.outcome()).isEqualTo(Outcome.OK);
    return ran.result().memoryKiB() / 1024;
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 256})
  void threeQuartersFitAsOneArrayOrAsSmallObjects(int limit) {
    var limits = new RunLimits(LIMITS.time(), limit, LIMITS.outputBytes());
    int held = limit * 3 / 4;
    Source array = javaMain("Arrays.fill(new byte[%d << 20], (byte) 1);".formatted(held));

    assertThat(mib(run(array, "", limits))).isBetween(held - 4L, held + 24L);
    assertThat(mib(run(javaMain(SMALL_OBJECTS.formatted(held)), "", limits)))
        .isBetween(held - 4L, held + 32L);
  }

  @Test
  void theJvmItselfIsNotShown() {
    assertThat(mib(run(javaMain("")))).isLessThan(8);
  }

  private static Ran makeAGiBOfGarbage(int arrayBytes) {
    String statements =
        """
        byte[][] last = new byte[1][];
        for (long made = 0; made < 1L << 30; made += %1$d) last[0] = new byte[%1$d];
        """;
    return run(javaMain(statements.formatted(arrayBytes)));
  }

  @Test
  void smallGarbageIsHardlyShown() {
    assertThat(mib(makeAGiBOfGarbage(1 << 10))).isLessThan(32);
  }

  @Test
  void largeGarbageIsNotMle() {
    assertThat(makeAGiBOfGarbage(20 << 20).outcome()).isEqualTo(Outcome.OK);
  }

  @Test
  void aRefusedAllocationIsMleWithItsLine() {
    Ran ran = run(javaMain("int x = 0;\nbyte[] all = new byte[257 << 20];"));

    assertThat(ran.outcome()).isEqualTo(Outcome.MLE);
    assertThat(ran.notes()).containsExactly(Message.of("run.out-of-memory-at", 3));
  }

  @Test
  void aHeapThatStaysFullIsStillReported() {
    String text =
        """
        public class Main {
          static Object[] chain;
          public static void main(String[] args) { while (true) chain = new Object[] {chain}; }
        }
        """;
    var limits = new RunLimits(LIMITS.time(), 32, LIMITS.outputBytes());

    assertThat(run(source("java", text), "", limits).outcome()).isEqualTo(Outcome.MLE);
  }

  @Test
  @Tag("full")
  void collectingAFullHeapPastTheTimeLimitIsMleNotTle() {
    var limits = new RunLimits(Duration.ofSeconds(1), 256, LIMITS.outputBytes());

    assertThat(run(javaMain(SMALL_OBJECTS.formatted(300)), "", limits).outcome())
        .isEqualTo(Outcome.MLE);
  }
}
