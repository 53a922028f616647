package dev.simpan.core.sandbox;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.toolchain.Toolchain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A probe that is compiled and run as a learner's submission is. */
final class SubmittedProber extends Prober {
  private final Toolchain toolchain;
  private final String languageId;
  private final String fileName;
  private final boolean inWaitingJvm;
  private @Nullable Program program;
  private @Nullable List<String> command;

  SubmittedProber(Toolchain toolchain, String languageId, String fileName, boolean inWaitingJvm) {
    super(languageId + (inWaitingJvm ? ", in a waiting JVM" : ""));
    this.toolchain = toolchain;
    this.languageId = languageId;
    this.fileName = fileName;
    this.inWaitingJvm = inWaitingJvm;
  }

  @Override
  Probed run(Path input, Path output, RunLimits limits) throws Exception {
    Program compiled = program();
    if (inWaitingJvm) {
      toolchain.waitingJvms().expect(limits.memoryMiB());
      Host.soon().until(() -> toolchain.waitingJvms().launchersFor(limits.memoryMiB()) > 0);
    }
    RunResult result = compiled.run(input, output, limits, Priority.SUBMISSION);
    return new Probed(result.outcome(), printed(output), result.timeMs(), result.memoryKiB());
  }

  private synchronized Program program() throws Exception {
    if (program == null) {
      var source =
          Source.of(Languages.byId(languageId).orElseThrow(), Files.readString(source(fileName)));
      var compilation = toolchain.compile(source, Priority.SUBMISSION);
      if (!(compilation instanceof Program compiled)) {
        throw new AssertionError(compilation);
      }
      program = compiled;
    }
    return program;
  }

  @Override
  synchronized List<String> command() throws Exception {
    if (command == null) {
      Path source = source(fileName);
      command =
          switch (languageId) {
            case "java" -> {
              ToolProvider.getSystemJavaCompiler()
                  .run(null, null, null, "-proc:none", source.toString());
              yield List.of(
                  Host.JAVA,
                  "-XX:-UsePerfData",
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  String.valueOf(source.getParent()),
                  "Probe");
            }
            case "python" -> List.of("/usr/bin/python3", source.toString());
            default -> List.of(NativeProber.binary().toString());
          };
    }
    return command;
  }
}
