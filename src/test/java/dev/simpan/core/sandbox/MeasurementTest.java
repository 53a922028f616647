package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.time.Duration;

/** Time and memory, with margins that hold on any host. {@link TightFiguresTest} has the rest. */
class MeasurementTest {
  private static final RunLimits BRIEF = new RunLimits(Duration.ofMillis(400), 256, 0);
  private static final RunLimits SMALL = new RunLimits(Prober.ROOMY.time(), 64, 0);

  @Probers.Every
  void cpuTimeIsShownAndLimited(Prober prober) throws Exception {
    assertThat(prober.boxed(Prober.ROOMY, "burn 200").timeMs()).isBetween(100L, 1500L);

    var slow = prober.boxed(BRIEF, "burn 10000");
    assertThat(slow.outcome()).isEqualTo(Outcome.TLE);
    assertThat(slow.timeMs()).isLessThan(5000);
  }

  @Probers.Every
  void cpuTimeCoversThreadsAndChildren(Prober prober) throws Exception {
    // No single thread or child passes the limit.
    assertThat(prober.boxed(BRIEF, "burn-threads 1000").outcome()).isEqualTo(Outcome.TLE);
    assertThat(prober.boxed(Prober.ROOMY, "burn-children 400").timeMs()).isGreaterThan(350);
  }

  @Probers.Native
  void cpuTimeCoversChildrenThatNobodyWaitsFor(Prober prober) throws Exception {
    var probed = prober.boxed(Prober.ROOMY, "disown-children", "burn-children 800");

    assertThat(probed.timeMs()).isGreaterThan(400);
  }

  @Probers.Native
  void sleepingCostsNoCpuTimeButIsLimited(Prober prober) throws Exception {
    var nap = prober.boxed(BRIEF, "sleep 500");
    assertThat(nap.outcome()).isEqualTo(Outcome.OK);
    assertThat(nap.timeMs()).isLessThan(300);

    assertThat(prober.boxed(BRIEF, "sleep 30000").outcome()).isEqualTo(Outcome.TLE);
  }

  @Probers.Every
  void memoryIsShownAndLimited(Prober prober) throws Exception {
    var half = prober.boxed(SMALL, "hold 32");
    assertThat(half.outcome()).isEqualTo(Outcome.OK);
    assertThat(half.memoryKiB() >> 10).isBetween(28L, 60L);

    assertThat(prober.boxed(SMALL, "hold 200").outcome()).isEqualTo(Outcome.MLE);
  }

  @Probers.Every
  void garbageIsNotHeldAgainstIt(Prober prober) throws Exception {
    assertThat(prober.boxed(SMALL, "garbage 500").outcome()).isEqualTo(Outcome.OK);
  }
}
