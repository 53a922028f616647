package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Boxes.request;
import static dev.simpan.core.sandbox.Boxes.shell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing outlives its box, and no box outlives its owner. */
class CleanUpTest {
  @ParameterizedTest(name = "its supervisors are killed too: {0}")
  @ValueSource(booleans = {false, true})
  void everyBoxDiesWithItsOwner(boolean supervisorsToo, @TempDir Path work) throws Exception {
    var settings = SandboxSettings.defaults().withWorkDirectory(Host.opened(work));
    Process owner = new ProcessBuilder(Host.java(Owner.class, work.toString())).start();
    List<ProcessHandle> boxes;
    Path area;
    try {
      Host.descendant("sleep 66");
      boxes = owner.descendants().toList();
      area = Host.children(work).get(0);
      Sandbox.open(settings).close();
      assertThat(area).as("a live owner's folder").exists();
      if (supervisorsToo) {
        List<ProcessHandle> supervisors = owner.children().toList();
        Host.run(List.of("sh", "-c", "kill -STOP " + owner.pid()));
        supervisors.forEach(ProcessHandle::destroyForcibly);
      }
    } finally {
      owner.destroyForcibly().waitFor();
    }

    assertThat(boxes).hasSizeGreaterThanOrEqualTo(12);
    Host.soon().until(() -> boxes.stream().allMatch(CleanUpTest::isDead));
    String name = area.getFileName().toString();
    if (!supervisorsToo) {
      assertThat(Host.cgroups(name)).isEmpty();
    }
    Sandbox.open(settings).close();
    assertThat(work).isEmptyDirectory();
    assertThat(Host.cgroups(name)).isEmpty();
  }

  /** An orphan's zombie is for the host's init to reap. */
  private static boolean isDead(ProcessHandle process) {
    return !process.isAlive() || Host.proc(process, "status").contains("(zombie)");
  }

  @Test
  void closingEndsEveryBoxAndRefusesNewOnes(@TempDir Path work) throws Exception {
    var sandbox = Sandbox.open(SandboxSettings.defaults().withWorkDirectory(Host.opened(work)));
    var running =
        Boxes.meanwhile(() -> sandbox.run(request(shell("exec sleep 67")), Priority.SUBMISSION));
    ProcessHandle program = Host.descendant("sleep 67");

    sandbox.close();

    assertThat(program.isAlive()).isFalse();
    assertThat(work).isEmptyDirectory();
    assertThatThrownBy(running::get).hasCauseInstanceOf(SandboxException.class);
  }

  @Test
  void nothingIsLeftAfterRunsOfEveryKind(@TempDir Path work) throws Exception {
    assertNothingIsLeftAfter(16, work);
  }

  @Test
  @Tag("full")
  void nothingIsLeftAfter2000Runs(@TempDir Path work) throws Exception {
    assertNothingIsLeftAfter(2000, work);
  }

  private static void assertNothingIsLeftAfter(int runs, Path work) throws Exception {
    try (var sandbox =
        Sandbox.open(SandboxSettings.defaults().withWorkDirectory(Host.opened(work)))) {
      Path area = Host.children(work).get(0);
      var files = Host.children(area);
      NativeProber.binary();
      // Another test's pool of JVMs may still be filling.
      Slots shared = TestSandbox.get().slots();
      Host.soon().during(Duration.ofMillis(200)).until(() -> shared.busy() + shared.waiting() == 0);
      int descriptors = descriptors();
      var children = ProcessHandle.current().children().toList();

      var workers = new ArrayList<Future<Integer>>();
      for (int worker = 0; worker < 2; worker++) {
        workers.add(Boxes.meanwhile(() -> runEveryKind(sandbox, runs / 2)));
      }
      assertThat(workers.get(0).get() + workers.get(1).get()).isEqualTo(runs);

      Host.soon()
          .untilAsserted(
              () -> {
                assertThat(ProcessHandle.current().children()).allMatch(children::contains);
                assertThat(descriptors()).isLessThanOrEqualTo(descriptors);
                assertThat(Host.children(area)).hasSameElementsAs(files);
                assertThat(Host.cgroups(area.getFileName().toString())).isEmpty();
              });
    }
  }

  /** The JVM opens jars as it goes, which is not a leak. */
  private static int descriptors() {
    return (int)
        Host.children(Path.of("/proc/self/fd")).stream().filter(link -> !isJar(link)).count();
  }

  private static boolean isJar(Path link) {
    try {
      return Files.readSymbolicLink(link).toString().endsWith(".jar");
    } catch (IOException closedMeanwhile) {
      return true;
    }
  }

  /** Returns how many ended as they should. */
  private static int runEveryKind(Sandbox sandbox, int runs) throws Exception {
    record Kind(BoxRequest request, Ending ending) {}
    var brief = new BoxLimits(Duration.ofMillis(20), Duration.ofSeconds(30), 0);
    var launcher = shell("echo >&4; head -c 4 <&3");
    var kinds =
        List.of(
            new Kind(request(shell("echo text >file")), Ending.EXITED),
            new Kind(request(shell("sleep 100 & setsid sleep 100 & exit 1")), Ending.EXITED),
            new Kind(request(shell("kill -SEGV $$")), Ending.SIGNALED),
            new Kind(BoxRequest.of(shell("while :; do :; done"), brief), Ending.CPU_LIMIT),
            new Kind(
                BoxRequest.of(shell("yes"), BoxLimits.of(Boxes.ROOMY.cpu(), 10)),
                Ending.OUTPUT_LIMIT),
            new Kind(
                request(shell("head -c 99M /dev/zero | tail").withMemoryMiB(8)),
                Ending.MEMORY_LIMIT),
            new Kind(request(launcher).withHandover(new byte[0]), Ending.EXITED),
            new Kind(request(NativeProber.spec()), Ending.EXITED));
    int right = 0;
    for (int i = 0; i < runs; i++) {
      Kind kind = kinds.get(i % kinds.size());
      right += sandbox.run(kind.request(), Priority.SUBMISSION).ending() == kind.ending() ? 1 : 0;
    }
    return right;
  }
}
