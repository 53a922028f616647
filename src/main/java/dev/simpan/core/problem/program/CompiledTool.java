package dev.simpan.core.problem.program;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxRequest;
import java.io.IOException;
import java.time.Duration;

/** A tool in one of the judged languages. */
record CompiledTool(Program program) implements PackageTool {
  @Override
  public Exit run(Invocation invocation, Duration time, Priority priority)
      throws IOException, InterruptedException {
    RunResult result =
        program.run(
            invocation, new RunLimits(time, LIMITS.memoryMiB(), LIMITS.outputBytes()), priority);
    boolean overLimit =
        result.outcome() != RunResult.Outcome.OK && result.outcome() != RunResult.Outcome.RE;
    return new Exit(overLimit, result.details().exitCode(), result.details().errorOutput());
  }

  @Override
  public BoxRequest request(Invocation invocation) throws IOException {
    return program.request(invocation, LIMITS);
  }
}
