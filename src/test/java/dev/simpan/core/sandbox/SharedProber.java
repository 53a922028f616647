package dev.simpan.core.sandbox;

import dev.simpan.core.language.jvm.HostedProgram;
import dev.simpan.core.language.jvm.UnlistedProgram;
import dev.simpan.core.language.program.RunLimits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The Java probe in the box of a shared JVM. */
final class SharedProber extends Prober {
  private final Prober ordinary;

  SharedProber(Prober ordinary) {
    super("java, in a shared JVM");
    this.ordinary = ordinary;
  }

  @Override
  Probed run(Path input, Path output, RunLimits limits) throws Exception {
    List<String> command = command();
    Path classes = Path.of(command.get(command.indexOf("-cp") + 1));
    HostedProgram.Epilogue run =
        UnlistedProgram.runShared(classes, "Probe", Files.readAllBytes(input), limits);
    return new Probed(run.outcome(), printed(Files.write(output, run.output().array())), 0, 0);
  }

  @Override
  List<String> command() throws Exception {
    return ordinary.command();
  }
}
