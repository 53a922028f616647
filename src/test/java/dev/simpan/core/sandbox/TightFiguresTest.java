package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The figures that docs/sandbox.md promises. */
@Tag("full")
class TightFiguresTest {
  private static final RunLimits ONE_SECOND = new RunLimits(Duration.ofSeconds(1), 256, 0);

  static Stream<Prober> probers() {
    return Stream.concat(Probers.all().stream(), Stream.of(Probers.coldJava()));
  }

  static Stream<Prober> compiled() {
    return probers().filter(prober -> !prober.toString().equals("python"));
  }

  @ParameterizedTest
  @MethodSource("compiled")
  void anEmptyProgramShowsUnder30MsAndLittleMemory(Prober prober) throws Exception {
    var runs =
        List.of(prober.boxed(ONE_SECOND), prober.boxed(ONE_SECOND), prober.boxed(ONE_SECOND));

    assertThat(runs.stream().map(Prober.Probed::timeMs).sorted().toList().get(1)).isLessThan(30);
    assertThat(runs).allMatch(run -> run.outcome() == Outcome.OK && run.memoryKiB() < 8 << 10);
  }

  @ParameterizedTest
  @MethodSource("probers")
  void halfTheTimeLimitPassesAndThreeTenthsOverItDoesNot(Prober prober) throws Exception {
    var half = prober.boxed(ONE_SECOND, "burn 500");

    assertThat(half.outcome()).isEqualTo(Outcome.OK);
    assertThat(half.timeMs()).isBetween(400L, 650L);
    assertThat(prober.boxed(ONE_SECOND, "burn 1300").outcome()).isEqualTo(Outcome.TLE);
  }

  @ParameterizedTest
  @MethodSource("probers")
  void threeQuartersOfTheMemoryLimitFitsAndMoreThanAllDoesNot(Prober prober) throws Exception {
    assertMemoryLimit(prober, 256);
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64, 1024})
  void soItIsForJavaAtOtherLimits(int memoryMiB) throws Exception {
    assertMemoryLimit(Probers.java(), memoryMiB);
  }

  private static void assertMemoryLimit(Prober prober, int memoryMiB) throws Exception {
    var limits = new RunLimits(Prober.ROOMY.time(), memoryMiB, 0);
    long most = memoryMiB * 3L / 4;
    for (String hold : List.of("hold ", "hold-small ")) {
      var fitting = prober.boxed(limits, hold + most);
      assertThat(fitting.outcome()).as(hold + most).isEqualTo(Outcome.OK);
      assertThat(fitting.memoryKiB() >> 10)
          .as(hold + most)
          .isBetween(most * 9 / 10, (long) memoryMiB);

      long tooMuch = memoryMiB * 11L / 10;
      assertThat(prober.boxed(limits, hold + tooMuch).outcome())
          .as(hold + tooMuch)
          .isEqualTo(Outcome.MLE);
    }
  }

  @Test
  void javaGarbageDoesNotShowAsMemory() throws Exception {
    var probed = Probers.java().boxed(new RunLimits(Prober.ROOMY.time(), 1024, 0), "garbage 4000");

    assertThat(probed.outcome()).isEqualTo(Outcome.OK);
    assertThat(probed.memoryKiB() >> 10).isLessThan(48);
  }
}
