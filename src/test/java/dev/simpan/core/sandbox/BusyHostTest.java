package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.host.KernelFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other work on the host slows a verdict down, and does not change it. */
@Tag("full")
class BusyHostTest {
  private static final String CORE =
      Long.toString(
          KernelFiles.number(Path.of("/proc/self/status"), "Cpus_allowed_list:").orElseThrow());

  private final List<Process> spinners = new ArrayList<>();

  @AfterEach
  void stopSpinning() {
    spinners.forEach(Process::destroyForcibly);
  }

  /** Each gets a session, as a box does, so that the scheduler weighs them alike. */
  private void spin(int count, String... prefix) throws Exception {
    for (int i = 0; i < count; i++) {
      var command = new ArrayList<>(List.of(prefix));
      command.addAll(List.of("setsid", "sh", "-c", "ulimit -t 300; while :; do :; done"));
      spinners.add(new ProcessBuilder(command).start());
    }
  }

  @Test
  void aProgramThatWaitsForACoreIsGivenTheTime(@TempDir Path folder) throws Exception {
    var limits = new BoxLimits(Duration.ofMillis(400), Duration.ofMillis(400), 100);

    BoxResult result = burnOnACrowdedCore(3, limits, folder);

    assertThat(result.succeeded()).isTrue();
    assertThat(result.wall()).isGreaterThan(limits.wall());
  }

  @Test
  void aStarvedProgramIsRunAgain(@TempDir Path folder) throws Exception {
    var limits = new BoxLimits(Duration.ofMillis(400), Duration.ofMillis(400), 100);
    long start = System.nanoTime();

    BoxResult result = burnOnACrowdedCore(40, limits, folder);

    Duration givenUpAfter = limits.wall().multipliedBy(10);
    assertThat(result.succeeded()).isTrue();
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(givenUpAfter);
    assertThat(result.wall()).as("the second run").isLessThan(givenUpAfter);
  }

  /** Only the first run is tied to that core, and the crowd leaves when it ends. */
  private BoxResult burnOnACrowdedCore(int crowd, BoxLimits limits, Path folder) throws Exception {
    var spec = NativeProber.launcher(2);
    Path input = Files.writeString(folder.resolve("in"), "burn 300");
    try (var waiting = TestSandbox.get().startEarly(spec)) {
      ProcessHandle program = Host.descendant(NativeProber.IN_BOX + " 2");
      Host.run(List.of("taskset", "-pc", CORE, Long.toString(program.pid())));
      spin(crowd, "taskset", "-c", CORE);
      var request = BoxRequest.of(spec, limits).withInput(input).withHandover(new byte[0]);
      var running = Boxes.meanwhile(() -> waiting.run(request, Priority.SUBMISSION));
      Host.soon().until(() -> !program.isAlive());
      stopSpinning();
      return running.get();
    }
  }

  @Test
  void aSleepingProgramIsNotTakenForAStarvedOne() throws Exception {
    spin(2 * Runtime.getRuntime().availableProcessors());
    var limits = new BoxLimits(Duration.ofMillis(400), Duration.ofMillis(400), 0);

    BoxResult result = Boxes.run(BoxRequest.of(Boxes.shell("sleep 30"), limits));

    assertThat(result.ending()).isEqualTo(Ending.WALL_LIMIT);
    assertThat(result.wall()).isLessThan(Duration.ofSeconds(2));
  }

  @Test
  void twentyRightAndTwentySlowSolutionsKeepTheirVerdicts(@TempDir Path folder) throws Exception {
    var source = Source.of(Languages.java(), Files.readString(Prober.source("Probe.java")));
    spin(Runtime.getRuntime().availableProcessors() * 2);

    var right =
        Boxes.meanwhile(() -> judgeTwentyTimes(source, "burn 250", folder.resolve("right")));
    var slow = Boxes.meanwhile(() -> judgeTwentyTimes(source, "burn 650", folder.resolve("slow")));

    assertThat(right.get()).hasSize(20).containsOnly(Outcome.OK);
    assertThat(slow.get()).hasSize(20).containsOnly(Outcome.TLE);
  }

  private static List<Outcome> judgeTwentyTimes(Source source, String command, Path input)
      throws Exception {
    Files.writeString(input, command);
    var limits = new RunLimits(Duration.ofMillis(500), 256, 0);
    var outcomes = new ArrayList<Outcome>();
    for (int i = 0; i < 20; i++) {
      try (var program = (Program) TestToolchain.get().compile(source, Priority.SUBMISSION)) {
        outcomes.add(
            program.run(input, Path.of(input + ".out"), limits, Priority.SUBMISSION).outcome());
      }
    }
    return outcomes;
  }
}
