package dev.simpan.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.sandbox.host.Cgroups;
import dev.simpan.core.sandbox.host.KernelFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** The view from outside a box. */
public final class Host {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Host() {}

  static ConditionFactory soon() {
    return Awaitility.await()
        .atMost(Duration.ofSeconds(60))
        .pollInterval(Duration.ofMillis(10))
        .pollInSameThread();
  }

  /** Runs a command that must succeed, and returns all that it printed. */
  static String run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(process.waitFor()).as("%s printed:%n%s", command.get(0), output).isZero();
    return output;
  }

  /** The command for a JVM like this one. */
  static List<String> java(Class<?> main, String... arguments) {
    var command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Lets every user in, so that only a box's own walls can keep a probe out. */
  public static Path opened(Path folder) throws IOException {
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }

  static boolean isRoot() {
    return KernelFiles.number(Path.of("/proc/self/status"), "Uid:").orElseThrow() == 0;
  }

  static String proc(ProcessHandle process, String file) {
    return KernelFiles.text(Path.of("/proc", Long.toString(process.pid()), file));
  }

  /** With spaces between its words. Empty for a zombie. */
  static String commandLine(ProcessHandle process) {
    return proc(process, "cmdline").replace('\0', ' ').strip();
  }

  /** Waits until this JVM has a descendant whose command line starts so. */
  static ProcessHandle descendant(String start) {
    return soon().until(() -> descendants(start), found -> !found.isEmpty()).get(0);
  }

  static List<ProcessHandle> descendants(String start) {
    return ProcessHandle.current()
        .descendants()
        .filter(process -> commandLine(process).startsWith(start))
        .toList();
  }

  /** The cgroups of boxes whose names start so. */
  static List<Path> cgroups(String start) {
    return Cgroups.find().parents().values().stream()
        .flatMap(parent -> children(parent).stream())
        .filter(path -> path.getFileName().toString().startsWith(start))
        .toList();
  }

  public static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
