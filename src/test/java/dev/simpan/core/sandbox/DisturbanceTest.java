package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Boxes.meanwhile;
import static dev.simpan.core.sandbox.Boxes.request;
import static dev.simpan.core.sandbox.Boxes.run;
import static dev.simpan.core.sandbox.Boxes.shell;
import static dev.simpan.core.sandbox.Boxes.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.WorkArea;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.Cgroups;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.sandbox.supervisor.Bubblewrap;
import dev.simpan.core.sandbox.supervisor.MountStaging;
import dev.simpan.core.sandbox.supervisor.Supervisors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the host or the judge does to a box is never laid at the program's door. */
class DisturbanceTest {
  /** Zero is the program, then come init, bubblewrap and the supervisor. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aKillFromOutsideIsFollowedByAnotherRun(int generationsUp) throws Exception {
    var running = meanwhile(() -> run(request(shell("sleep 63; echo done"))));
    ProcessHandle first = Host.descendant("sleep 63");
    ProcessHandle victim = first.parent().orElseThrow();
    for (int i = 0; i < generationsUp; i++) {
      victim = victim.parent().orElseThrow();
    }

    victim.destroyForcibly();

    wakeSuccessorOf(first, "sleep 63");
    assertThat(text(running.get().output())).isEqualTo("done\n");
  }

  /** Ends the sleep of the second run, so that no test depends on how long a sleep lasts. */
  private static void wakeSuccessorOf(ProcessHandle first, String command) {
    Host.soon().until(() -> Host.commandLine(first).isEmpty());
    Host.descendant(command).destroy();
  }

  @Test
  void aProgramThatAlwaysKillsItselfIsToBlame() throws Exception {
    assertThat(run(request(shell("kill -KILL $$"))).signal()).isEqualTo(9);
  }

  @Test
  void aBoxThatTheHostHasNoRoomForIsNotStarted() {
    assertThatThrownBy(() -> run(request(shell("true").withMemoryMiB(Integer.MAX_VALUE))))
        .isInstanceOfSatisfying(
            SandboxException.class,
            e -> assertThat(e.reason().key()).isEqualTo("sandbox.too-large"));
  }

  /** The host is played by a small cgroup around the box. */
  @Test
  void aHostThatRunsOutOfMemoryIsNeverTheProgramsMemoryLimit() throws Exception {
    Cgroups own = Cgroups.find();
    assumeTrue(own.accounting() != Accounting.POLLING, "Without a cgroup, a kill is just a kill");
    try (var area = WorkArea.create(SandboxSettings.defaults().workDirectory())) {
      var parents = new HashMap<String, Path>();
      for (var parent : own.parents().entrySet()) {
        parents.put(
            parent.getKey(), Files.createDirectories(parent.getValue().resolve(area.name())));
      }
      var smallHost = new Cgroups(own.accounting(), parents, own.description());
      try (var supervisors =
          new Supervisors(
              area.unpack("supervisor"),
              area.name(),
              new MountStaging(area),
              Bubblewrap.find(SandboxSettings.defaults()),
              smallHost)) {
        limitTo48MiB(smallHost);
        var runs =
            new BoxRunner(supervisors, new BoxRetries(new Slots(1, 0, () -> 0), Long.MAX_VALUE));
        var greedy = shell("head -c 100M /dev/zero | tail >/dev/null");

        assertThatThrownBy(
                () -> runs.run(request(greedy.withMemoryMiB(200)), Priority.SUBMISSION, () -> null))
            .isInstanceOfSatisfying(
                SandboxException.class,
                e -> assertThat(e.reason().key()).isEqualTo("sandbox.killed"));
        assertThat(
                runs.run(request(greedy.withMemoryMiB(16)), Priority.SUBMISSION, () -> null)
                    .ending())
            .isEqualTo(Ending.MEMORY_LIMIT);
      } finally {
        own.removeAll(area.name());
      }
    }
  }

  private static void limitTo48MiB(Cgroups host) throws Exception {
    host.repair();
    for (Path folder : host.parents().values()) {
      for (String name : new String[] {"memory.max", "memory.limit_in_bytes"}) {
        if (Files.exists(folder.resolve(name))) {
          Files.writeString(folder.resolve(name), "48M");
        }
      }
    }
  }

  @Test
  void anInterruptKillsTheBox() throws Exception {
    var running = meanwhile(() -> run(request(shell("exec sleep 600"))));
    ProcessHandle program = Host.descendant("sleep 600");

    running.cancel(true);

    Host.soon().untilAsserted(() -> assertThat(program.isAlive()).isFalse());
  }

  @Test
  void backgroundWorkGivesWayToASubmissionAndIsRunAgain() throws Exception {
    try (var sandbox = Sandbox.open(SandboxSettings.defaults().withSlots(1));
        var service = sandbox.service(shell("sleep 65; echo"))) {
      var run =
          meanwhile(() -> sandbox.run(request(shell("sleep 64; echo done")), Priority.BACKGROUND));
      submitAheadOf(sandbox, "sleep 64");
      assertThat(text(run.get().output())).isEqualTo("done\n");

      var tries = new AtomicInteger();
      ServiceCall<Byte> exchange =
          (toBox, fromBox) -> {
            tries.incrementAndGet();
            return fromBox.readByte();
          };
      var call = meanwhile(() -> service.call(Boxes.ROOMY, Priority.BACKGROUND, exchange));
      submitAheadOf(sandbox, "sleep 65");
      assertThat(call.get()).isEqualTo((byte) '\n');
      assertThat(tries).hasValue(2);
    }
  }

  private static void submitAheadOf(Sandbox sandbox, String command) throws Exception {
    ProcessHandle first = Host.descendant(command);
    assertThat(sandbox.run(request(shell("true")), Priority.SUBMISSION).succeeded()).isTrue();
    wakeSuccessorOf(first, command);
  }
}
