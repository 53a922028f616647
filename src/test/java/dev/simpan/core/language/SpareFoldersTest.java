package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.jvm.WaitingJvms;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.Host;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpareFoldersTest {
  private static final Language PYTHON = Languages.byId("python").orElseThrow();

  /** Says whether its box is older than a given moment, and whether it has been used. */
  private static final String PROBE =
      """
      import os
      born = int(open('/proc/1/stat').read().split()[21])
      print('%s', 'early' if born <= %d else 'late', os.listdir('/tmp'), end='')
      open('/tmp/used', 'w')
      """;

  @TempDir Path work;
  private Sandbox sandbox;
  private Toolchain toolchain;

  @BeforeEach
  void judgeAProgramWithTwoTests() throws IOException {
    sandbox = Sandbox.open(SandboxSettings.defaults().withWorkDirectory(Host.opened(work)));
    toolchain =
        new Toolchain(
            sandbox, ToolchainSettings.oneShot(Map.of()).withPoolMiB(WaitingJvms.MIB_PER_JVM));
    assertThat(printed("first", LIMITS, LIMITS)).containsOnly("first late ['out']");
    awaitSpare();
  }

  @AfterEach
  void close() {
    toolchain.close();
    sandbox.close();
  }

  @Test
  void theNextProgramFindsBoxesThatServeOneRunEach() throws IOException {
    TestToolchain.error(TestToolchain.compile(toolchain, TestToolchain.source("python", "(")));
    awaitSpare();

    assertThat(printed("second", LIMITS, LIMITS, LIMITS))
        .containsExactly("second early ['out']", "second early ['out']", "second late ['out']");
  }

  @Test
  void aPackagesProgramLeavesThemToTheNextLearner(@TempDir Path folder) throws Exception {
    Path checker = Files.writeString(folder.resolve("checker.py"), "pass");
    try (Program kept = TestToolchain.program(toolchain.compile(checker, Priority.SUBMISSION))) {
      assertThat(toolchain.spareFolders().boxesFor(kept.language())).isEqualTo(2);
    }
  }

  @Test
  void aBoxWithOtherLimitsOrADeletedFolderIsNotUsed() throws IOException {
    var tighter = new RunLimits(LIMITS.time(), 64, LIMITS.outputBytes());
    assertThat(printed("tighter", tighter)).containsExactly("tighter late ['out']");
    awaitSpare();

    for (Path folder : Host.children(Host.children(work).get(0))) {
      if (Files.isDirectory(folder.resolve("source"))) {
        Files.delete(folder.resolve("source"));
      }
    }
    assertThat(printed("cleaned", tighter)).containsExactly("cleaned late ['out']");
  }

  private void awaitSpare() {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> toolchain.spareFolders().boxesFor(PYTHON) == 2);
  }

  private List<String> printed(String name, RunLimits... runs) throws IOException {
    long ticks =
        Long.parseLong(Files.readString(Path.of("/proc/uptime")).split(" ")[0].replace(".", ""));
    Source source = TestToolchain.source("python", PROBE.formatted(name, ticks));
    try (Program program = TestToolchain.program(TestToolchain.compile(toolchain, source))) {
      return Stream.of(runs)
          .map(limits -> TestToolchain.run(program, "", limits).printed())
          .toList();
    }
  }
}
