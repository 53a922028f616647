package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.compile;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.program;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.simpan.core.language.jvm.Jdk;
import dev.simpan.core.language.jvm.WaitingJvms;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.TestSandbox;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs on the JDK of the build, and on every other one that this host has. */
class InstalledJdksTest {

  static Stream<Jdk> jdks() throws IOException {
    Path own = Path.of(System.getProperty("java.home")).toRealPath();
    try (Stream<Path> neighbours = Files.list(own.getParent())) {
      return Stream.concat(Stream.of(own), neighbours)
          .flatMap(InstalledJdksTest::usable)
          .collect(Collectors.toMap(Jdk::feature, jdk -> jdk, (first, second) -> first))
          .values()
          .stream();
    }
  }

  private static Stream<Jdk> usable(Path home) {
    try {
      return Stream.of(Jdk.at(home));
    } catch (SandboxException e) {
      return Stream.empty();
    }
  }

  private static ToolchainSettings settings(Jdk jdk) {
    return ToolchainSettings.oneShot(Map.of("SIMPAN_JAVA_HOME", jdk.home().toString()));
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void newSyntaxRunsWhereItExistsAndElsewhereNamesTheVersion(Jdk jdk) {
    List<String> sources =
        List.of(
            "int one = 1;\nvoid main() { IO.print(one); }",
            "class Game { static void main(String[] args) { for (var _ : args) {} System.out.print(1); } }");
    try (var toolchain = new Toolchain(TestSandbox.get(), settings(jdk))) {
      for (String text : sources) {
        Compilation compilation = compile(toolchain, source("java", text));
        if (jdk.feature() >= 25) {
          assertThat(run(program(compilation), "", LIMITS).printed()).isEqualTo("1");
          assertThat(program(compilation).toolchain()).startsWith("Java " + jdk.feature());
        } else {
          assertThat(error(compilation).hints())
              .flatMap(Message::arguments)
              .contains("" + jdk.feature());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("jdks")
  @Tag("full")
  void aWaitingJvmServesOneRunAndAMissGivesTheSameResult(Jdk jdk) {
    Source probe =
        javaMain(
            """
            System.out.println(System.setProperty("seen", "yes") + " " + new File("/tmp/seen").createNewFile());
            System.out.println(new Scanner(System.in).next());
            System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("/proc/self/maps")).contains("/archive/"));
            System.out.print(System.getProperty("sun.java.command").endsWith("rehearse") ? "waited" : "cold");
            """);
    try (var toolchain =
        new Toolchain(TestSandbox.get(), settings(jdk).withPoolMiB(2 * WaitingJvms.MIB_PER_JVM))) {
      toolchain.waitingJvms().expect(256);
      await()
          .atMost(Duration.ofMinutes(3))
          .until(() -> toolchain.waitingJvms().launchersFor(256) == 2);
      Program program = program(compile(toolchain, probe));

      assertThat(run(program, "a", LIMITS).printed()).isEqualTo("null true\na\ntrue\nwaited");
      assertThat(run(program, "b", LIMITS).printed()).isEqualTo("null true\nb\ntrue\nwaited");
      assertThat(run(program, "c", new RunLimits(LIMITS.time(), 128, 1000)).printed())
          .isEqualTo("null true\nc\ntrue\ncold");
      await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () ->
                  toolchain.waitingJvms().launchersFor(128) == 1
                      && toolchain.waitingJvms().launchersFor(256) == 1);
    }
  }

  @Test
  void aFolderWithoutAJdkIsRefusedWithTheFix(@TempDir Path folder) {
    var settings = ToolchainSettings.oneShot(Map.of("SIMPAN_JAVA_HOME", folder.toString()));

    assertThatThrownBy(() -> new Toolchain(TestSandbox.get(), settings))
        .isInstanceOf(SandboxException.class)
        .hasMessageContainingAll(folder.toString(), "SIMPAN_JAVA_HOME");
  }
}
