package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.time.Duration;

/**
 * A program cannot use up the host. Each probe asks for a bounded amount, gets a little of it in a
 * box, and is stopped short of the rest. The next run is then judged as usual.
 */
class ExhaustionTest {
  @Probers.Every
  void threads(Prober prober) throws Exception {
    assertCapped(prober, "threads 5", "threads 600");
    assertThat(prober.outside("threads 600")).isEqualTo("yes");
  }

  @Probers.Every
  void processes(Prober prober) throws Exception {
    assertCapped(prober, "processes 3", "processes 300");
  }

  @Probers.Native
  void processesAreCappedByTheBoxAndNotByTheHost(Prober prober) throws Exception {
    assertThat(prober.outside("processes 300")).isEqualTo("yes");
  }

  @Probers.Every
  void files(Prober prober) throws Exception {
    assertThat(prober.boxed(Prober.ROOMY, "files 30000").outcome()).isEqualTo(Outcome.OLE);
    assertThat(prober.boxed("files 100")).isEqualTo("yes");
  }

  @Probers.Every
  void diskWrites(Prober prober) throws Exception {
    assertCapped(prober, "disk 1", "disk 100");
    assertThat(prober.outside("disk 100")).isEqualTo("yes");
  }

  @Probers.Every
  void memoryOutsideTheHeap(Prober prober) throws Exception {
    var small = new RunLimits(Prober.ROOMY.time(), 32, 0);

    assertThat(prober.boxed(small, "hold-off-heap 400").outcome()).isEqualTo(Outcome.MLE);
    assertThat(prober.boxed(small, "hold-off-heap 4").outcome()).isEqualTo(Outcome.OK);
  }

  @Probers.Native
  void memorySpreadOverChildren(Prober prober) throws Exception {
    var small = new RunLimits(Prober.ROOMY.time(), 32, 0);

    assertThat(prober.boxed(small, "hold-children 96").outcome()).isEqualTo(Outcome.MLE);
    assertThat(prober.boxed(Prober.ROOMY, "hold-children 96").outcome()).isEqualTo(Outcome.OK);
  }

  @Probers.Every
  void output(Prober prober) throws Exception {
    var twoMiB = new RunLimits(Duration.ofSeconds(20), 256, 2 << 20);

    var flood = prober.boxed(twoMiB, "print 500");

    assertThat(flood.outcome()).isEqualTo(Outcome.OLE);
    assertThat(flood.output().length()).isLessThanOrEqualTo(2 << 20);
    assertThat(prober.boxed(twoMiB, "print 2", "complain 8").outcome()).isEqualTo(Outcome.OK);
  }

  /** Being told no and being ended for it are both fine. */
  private static void assertCapped(Prober prober, String little, String much) throws Exception {
    var probed = prober.boxed(Prober.ROOMY, much);

    assertThat(probed.output()).doesNotEndWith("yes");
    assertThat(probed.outcome()).isNotEqualTo(Outcome.TLE);
    assertThat(prober.boxed(little)).isEqualTo("yes");
  }
}
