package dev.simpan.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One of the programs in {@code probes/}, and a way to run it in a box and outside one. */
abstract class Prober {
  static final RunLimits ROOMY = new RunLimits(Duration.ofSeconds(20), 256, 1 << 20);

  /** The control runs have this in their environment, as a server has its password. */
  static final String SERVER_VARIABLE = "SIMPAN_PROBE_SECRET";

  record Probed(Outcome outcome, String output, long timeMs, long memoryKiB) {}

  private final String name;

  Prober(String name) {
    this.name = name;
  }

  abstract Probed run(Path input, Path output, RunLimits limits) throws Exception;

  /** What runs the same probe outside a box. */
  abstract List<String> command() throws Exception;

  final Probed boxed(RunLimits limits, String... commands) throws Exception {
    try (var folder = TestSandbox.get().newFolder()) {
      Path input = Files.write(folder.path().resolve("hidden-test.in"), List.of(commands));
      return run(input, folder.path().resolve("output"), limits);
    }
  }

  /** What it printed, in a run that must end normally. */
  final String boxed(String... commands) throws Exception {
    Probed probed = boxed(ROOMY, commands);
    if (probed.outcome() != Outcome.OK) {
      throw new AssertionError("The probe did not get to the end: " + probed);
    }
    return probed.output();
  }

  /** The control: the same commands, in a folder of their own, with no box around them. */
  final String outside(String... commands) throws Exception {
    try (var folder = TestSandbox.get().newFolder()) {
      Path input = Files.write(folder.path().resolve("hidden-test.in"), List.of(commands));
      var builder = new ProcessBuilder(new ArrayList<>(command()));
      builder.environment().keySet().retainAll(List.of("PATH"));
      builder.environment().put(SERVER_VARIABLE, "1");
      builder.directory(folder.path().toFile()).redirectInput(input.toFile());
      Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
      process.waitFor();
      return output.strip();
    }
  }

  static String printed(Path output) throws IOException {
    return Files.readString(output, ISO_8859_1).strip();
  }

  static Path source(String name) throws IOException {
    Path copy = TestSandbox.get().newFolder().path().resolve(name);
    try (var resource = Prober.class.getResourceAsStream("/probes/" + name)) {
      Files.copy(resource, copy);
    }
    return copy;
  }

  @Override
  public final String toString() {
    return name;
  }
}
