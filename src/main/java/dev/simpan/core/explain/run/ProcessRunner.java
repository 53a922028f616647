package dev.simpan.core.explain.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.task.Execution;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A new process for each input. It works for every program in every language. */
public final class ProcessRunner implements ProgramRunner {
  private final Program program;
  private final WorkFolder folder;

  public ProcessRunner(Program program, Sandbox sandbox) {
    this.program = program;
    this.folder = sandbox.newFolder();
  }

  @Override
  public Optional<Execution> run(String input, RunLimits limits)
      throws IOException, InterruptedException {
    Path inputFile = Files.writeString(folder.path().resolve("input"), input);
    Path outputFile = folder.path().resolve("output");
    RunResult result = program.run(inputFile, outputFile, limits, Priority.BACKGROUND);
    RunResult crash = result.outcome() == Outcome.RE ? result : result.ifOutputIsWrong();
    String cause =
        crash == null ? "" : crash.details().exceptionClass() + " " + crash.details().exitCode();
    String output = new String(Files.readAllBytes(outputFile), UTF_8);
    return Optional.of(new Execution(result.outcome(), cause, output));
  }

  @Override
  public void close() {
    folder.close();
  }
}
