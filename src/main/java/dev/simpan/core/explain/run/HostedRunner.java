package dev.simpan.core.explain.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.jvm.HostedProgram;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.sandbox.box.BoxLimits;
import java.time.Duration;
import java.util.Optional;

/** Runs a Java program many times in one boxed JVM. What it finds, an ordinary run must confirm. */
public final class HostedRunner implements ProgramRunner {
  private static final BoxLimits TO_START = BoxLimits.of(Duration.ofSeconds(5), 1);

  private final Optional<HostedProgram> program;
  private final ServiceBox box;
  private boolean started;

  public HostedRunner(JavaProgram program, int memoryMiB) {
    this.program = program.hosted();
    this.box = program.newHost(memoryMiB);
  }

  @Override
  public Optional<Execution> run(String input, RunLimits limits) throws InterruptedException {
    if (program.isEmpty() || (!started && !start())) {
      return Optional.empty();
    }
    int outputLimit = Math.toIntExact(limits.outputBytes());
    Duration time = limits.time();
    try {
      HostedProgram.Epilogue run =
          box.call(
              new BoxLimits(time, time.multipliedBy(2), HostedProgram.replyBytes(outputLimit)),
              Priority.BACKGROUND,
              program.get().runOn(input.getBytes(UTF_8), outputLimit));
      if (run.spoiled()) {
        box.restart();
      }
      started = !run.spoiled();
      return Optional.of(
          new Execution(run.outcome(), run.cause(), new String(run.output().array(), UTF_8)));
    } catch (ServiceStoppedException e) {
      started = false;
      return switch (e.result().ending()) {
        case CPU_LIMIT, WALL_LIMIT -> Optional.of(new Execution(Outcome.TLE, "", ""));
        case MEMORY_LIMIT -> Optional.of(new Execution(Outcome.MLE, "", ""));
        // The program has found a way round the imitation, such as Runtime.exit.
        case OUTPUT_LIMIT, EXITED, SIGNALED -> Optional.empty();
      };
    }
  }

  /** A call of its own, so that the JVM's start does not count against a run's short cut-off. */
  private boolean start() throws InterruptedException {
    try {
      box.call(TO_START, Priority.BACKGROUND, HostedProgram::greet);
      return true;
    } catch (ServiceStoppedException e) {
      return false;
    }
  }

  @Override
  public void close() {
    box.close();
  }
}
