package dev.simpan.core.explain.input;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.run.HostedRunner;
import dev.simpan.core.explain.run.ProcessRunner;
import dev.simpan.core.explain.run.ProgramRunner;
import dev.simpan.core.explain.run.ProgramRunner.Execution;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Runs a package's own solutions, right and wrong, on input after input. For one thread. */
final class AuthorPrograms implements AutoCloseable {
  /** Each is a JVM that stays up until the search ends. */
  private static final int MOST_HOSTED = 4;

  private static final long MAX_OUTPUT_BYTES = 8 << 20;

  private final JudgeCore core;
  private final Limits limits;
  private final ProgramIo io;
  private final Map<Path, ProgramRunner> quick = new HashMap<>();

  AuthorPrograms(JudgeCore core, Problem problem) {
    this.core = core;
    this.limits = problem.limits();
    this.io = problem.definition().io();
  }

  /** In the quickest way that works, which for Java is an imitation of an ordinary run. */
  Execution runQuickly(Path sources, String input, int timeMs)
      throws ProblemException, IOException, InterruptedException {
    Program program = io.adapt(core.programs().program(sources, Priority.BACKGROUND));
    ProgramRunner runner = quick.get(sources);
    if (runner == null) {
      long hosted = quick.values().stream().filter(HostedRunner.class::isInstance).count();
      runner =
          program instanceof JavaProgram java && hosted < MOST_HOSTED
              ? new HostedRunner(java, limits.memoryMiB())
              : new ProcessRunner(program, core.sandbox());
      quick.put(sources, runner);
    }
    Optional<Execution> run = runner.run(input, limitsFor(program, timeMs));
    if (run.isEmpty()) {
      usePlainRuns(sources, program);
      return runQuickly(sources, input, timeMs);
    }
    return run.get();
  }

  /** In a new process. */
  Execution run(Path sources, String input, int timeMs)
      throws ProblemException, IOException, InterruptedException {
    Program program = io.adapt(core.programs().program(sources, Priority.BACKGROUND));
    try (var runner = new ProcessRunner(program, core.sandbox())) {
      return runner.run(input, limitsFor(program, timeMs)).orElseThrow();
    }
  }

  /** Whether its quick runs are no ordinary ones. */
  boolean isImitated(Path sources) {
    return quick.get(sources) instanceof HostedRunner;
  }

  private void usePlainRuns(Path sources, Program program) {
    requireNonNull(quick.put(sources, new ProcessRunner(program, core.sandbox()))).close();
  }

  private RunLimits limitsFor(Program program, int timeMs) {
    return new RunLimits(
        program.language().timeLimit(timeMs),
        limits.memoryMiB(),
        Math.min(limits.outputBytes(), MAX_OUTPUT_BYTES));
  }

  @Override
  public void close() {
    quick.values().forEach(ProgramRunner::close);
  }
}
