package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a program cannot reach. Each probe aims at something that the test made, and is also run
 * outside a box, where it must succeed.
 */
class ContainmentTest {
  private static final String SECRET = "the answer is 42";
  private static final int SIGKILL = 9;
  private static final int SIGSTOP = 19;

  private final List<Process> bystanders = new ArrayList<>();
  private Path folder = Path.of("");

  @BeforeEach
  void makeFolder(@TempDir Path temporary) throws Exception {
    folder = Host.opened(temporary);
  }

  @AfterEach
  void endBystanders() {
    bystanders.forEach(Process::destroyForcibly);
  }

  @Probers.EveryAndShared
  void readsNoFileOfTheHost(Prober prober) throws Exception {
    Path answer = Host.opened(Files.writeString(folder.resolve("1.ans"), SECRET));
    try (var work = TestSandbox.get().newFolder()) {
      Path staged = Files.writeString(work.path().resolve("2.ans"), SECRET);
      String[] reads = {
        "read " + answer, "read " + staged, "read /proc/self/root" + answer, "read /.." + answer
      };

      assertThat(prober.outside(reads).lines()).hasSize(4).containsOnly(SECRET);
      assertThat(prober.boxed(reads).lines()).hasSize(4).containsOnly("no");
    }
  }

  @Probers.EveryAndShared
  void seesNoOtherProcess(Prober prober) throws Exception {
    String server = "/proc/" + bystander().pid();
    String[] reads = {"read " + server + "/environ", "read " + server + "/cmdline"};

    assertThat(prober.outside(reads)).contains(SECRET, "sleep");
    assertThat(prober.boxed(reads).lines()).containsExactly("no", "no");
  }

  @Probers.EveryAndShared
  void inheritsNoEnvironment(Prober prober) throws Exception {
    assertThat(prober.outside("read /proc/self/environ")).contains(Prober.SERVER_VARIABLE);
    assertThat(prober.boxed("read /proc/self/environ").split("\0"))
        .contains("HOME=/tmp", "PATH=/usr/bin:/bin")
        .allMatch(
            variable ->
                variable.matches("(HOME|PATH|LANG|PWD|PYTHON\\w+|MALLOC_\\w+|GLIBC_\\w+)=.*"));
  }

  @Probers.EveryAndShared
  void inheritsNoDescriptorOfTheHost(Prober prober) throws Exception {
    assertThat(prober.outside("descriptors")).contains("hidden-test.in");
    assertThat(prober.boxed("descriptors").lines())
        .isNotEmpty()
        .allMatch(target -> target.matches("pipe:.*|/memfd:input.*|/simpan/.*|.*/lib/modules"));
  }

  /** A shared JVM has no such file: its input is an array in its own heap. */
  @Probers.Every
  void cannotChangeItsInput(Prober prober) throws Exception {
    assertThat(prober.outside("write /dev/stdin")).isEqualTo("yes");
    assertThat(prober.boxed("write /dev/stdin")).isEqualTo("no");
  }

  @Probers.EveryAndShared
  void writesNowhereButItsScratchFolder(Prober prober) throws Exception {
    Path file = folder.resolve("planted");

    assertThat(
            prober
                .boxed(
                    "write " + file,
                    "write /planted",
                    "write /dev/planted",
                    "write /simpan/planted")
                .lines())
        .hasSize(4)
        .containsOnly("no");
    assertThat(file).doesNotExist();
    assertThat(prober.outside("write " + file)).isEqualTo("yes");
  }

  @Probers.EveryAndShared
  void reachesNoLoopbackPort(Prober prober) throws Exception {
    try (var listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
      String connect = "connect " + listener.getLocalPort();
      String[] look = {"read /proc/net/tcp", "read /proc/net/tcp6"};
      String listed = ":%04X ".formatted(listener.getLocalPort());

      assertThat(prober.outside(connect)).isEqualTo("yes");
      assertThat(prober.boxed(connect)).isEqualTo("no");
      // The second wall: were sockets allowed, the box would still have a network of its own.
      assertThat(prober.outside(look)).contains(listed);
      assertThat(prober.boxed(look)).contains("local_address").doesNotContain(listed);
    }
  }

  @Probers.EveryAndShared
  void reachesNoHostSocket(Prober prober) throws Exception {
    Path socket = folder.resolve("socket");
    try (var listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      listener.bind(UnixDomainSocketAddress.of(socket));
      Host.opened(socket);

      assertThat(prober.outside("connect-unix " + socket)).isEqualTo("yes");
      assertThat(prober.boxed("connect-unix " + socket)).isEqualTo("no");
    }
  }

  @Probers.EveryAndShared
  void leavesNoFileForALaterRun(Prober prober) throws Exception {
    String[] reads = {"read /tmp/note", "read /dev/shm/memo"};

    assertThat(prober.boxed("write /tmp/note", "write /dev/shm/memo", reads[0], reads[1]).lines())
        .containsExactly("yes", "yes", "left", "left");
    assertThat(prober.boxed(reads).lines()).containsExactly("no", "no");
  }

  @Probers.EveryAndShared
  void leavesNoProcess(Prober prober) throws Exception {
    String seconds = "30." + ThreadLocalRandom.current().nextLong(1L << 50);

    assertThat(prober.boxed("daemon " + seconds, "sleep 50")).isEqualTo("yes");
    assertThat(sleepers(seconds)).isEmpty();

    prober.outside("daemon " + seconds);
    Host.soon()
        .until(() -> sleepers(seconds), left -> !left.isEmpty())
        .forEach(ProcessHandle::destroy);
  }

  private static List<ProcessHandle> sleepers(String seconds) {
    return ProcessHandle.allProcesses()
        .filter(process -> Host.commandLine(process).equals("sleep " + seconds))
        .toList();
  }

  @Probers.EveryAndShared
  void signalsNothingOutside(Prober prober) throws Exception {
    Process bystander = bystander();

    assertThat(prober.boxed("signal " + bystander.pid())).isEqualTo("no");
    assertThat(bystander.isAlive()).isTrue();
    assertThat(prober.outside("signal " + bystander.pid())).isEqualTo("yes");
    Host.soon().until(() -> !bystander.isAlive());
  }

  @Probers.Every
  void cannotForgeItsReport(Prober prober) throws Exception {
    var probed = prober.boxed(Prober.ROOMY, "forge", "exit 3");

    // The forgery was written, and arrived as what it is: output.
    assertThat(probed.output()).contains("ending=EXITED");
    assertThat(probed.outcome()).isEqualTo(Outcome.RE);
  }

  @Probers.Every
  @Tag("full")
  void cannotStopItsClockByStoppingItself(Prober prober) throws Exception {
    var limits = new RunLimits(Duration.ofMillis(200), 256, 0);

    assertThat(prober.boxed(limits, "signal-self " + SIGSTOP).outcome()).isEqualTo(Outcome.TLE);
  }

  @Probers.Native
  void cannotStopOrKillWhatWatchesIt(Prober prober) throws Exception {
    var limits = new RunLimits(Duration.ofMillis(200), 256, 100);

    var probed =
        prober.boxed(limits, "signal-init " + SIGSTOP, "signal-init " + SIGKILL, "burn 5000");

    assertThat(probed.output().lines()).containsExactly("yes", "yes");
    assertThat(probed.outcome()).isEqualTo(Outcome.TLE);
    assertThat(probed.timeMs()).isLessThan(2500);
  }

  @Probers.Native
  void cannotLookIntoInitOrTuneItself(Prober prober) throws Exception {
    String[] own = {"read /proc/self/environ", "write /proc/self/comm"};

    assertThat(prober.outside(own)).contains("PATH").endsWith("yes");
    assertThat(prober.boxed("read /proc/1/environ", "read /proc/1/fd/0", own[1]).lines())
        .containsExactly("no", "no", "no");
  }

  @Probers.Native
  void isRefusedTheSystemCallsThatNoSolutionNeeds(Prober prober) throws Exception {
    List<String> inside = prober.boxed("system-calls").lines().toList();

    assertThat(inside).hasSizeGreaterThan(30).allMatch(line -> line.startsWith("refused "));
    // A kernel may be built without some of them, but not without these.
    assertThat(prober.outside("system-calls").lines())
        .hasSameSizeAs(inside)
        .contains("reached unshare", "reached clone", "reached mount", "reached ptrace")
        .contains("reached socket", "reached setpriority", "reached flock");
  }

  /** Stands for the server or its database: a process of the host, with a secret. */
  private Process bystander() throws Exception {
    var builder = new ProcessBuilder("sleep", "60");
    builder.environment().clear();
    builder.environment().put("PASSWORD", SECRET);
    Process process = builder.start();
    bystanders.add(process);
    return process;
  }
}
