package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.ServiceUsage;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One JVM for several tests of one program that is on the allowlist. It has less heap, stack and
 * time than a process of its own would have, so what ends here would end there.
 */
public final class SharedJvm implements AutoCloseable {
  /**
   * A test that takes longer gains too little from sharing to be worth the risk of running twice.
   */
  private static final Duration CUT_OFF = Duration.ofMillis(400);

  private static final int MAX_OUTPUT_BYTES = 2 << 20;

  /**
   * A run that came to its own end within all limits.
   *
   * @param cpu of this run, with the compiling and collecting that the JVM did meanwhile
   * @param memoryKiB of the whole JVM
   */
  public record Ended(boolean crashed, ByteBuffer output, Duration cpu, long memoryKiB) {}

  private final SharedHost host;
  private final HostedProgram program;
  private final Duration budget;
  private final int outputLimit;
  private Duration used;
  private @Nullable Duration beforeFirstRun;

  SharedJvm(SharedHost host, HostedProgram program, RunLimits limits) {
    this.host = host;
    this.program = program;
    this.used = host.rehearsal();
    this.budget = limits.time().dividedBy(2);
    this.outputLimit = (int) Math.min(limits.outputBytes(), MAX_OUTPUT_BYTES);
  }

  /** Empty if the run says nothing of what a process of its own would do. Close the JVM then. */
  public Optional<Ended> run(byte[] input, Priority priority) throws InterruptedException {
    if (used.compareTo(budget) >= 0) {
      return Optional.empty();
    }
    Duration cpu = Collections.min(List.of(CUT_OFF, budget.minus(used)));
    var limits = BoxLimits.of(cpu, HostedProgram.replyBytes(outputLimit));
    var call =
        host.box().callOnce(limits, priority, program.runOn(input, outputLimit)).orElse(null);
    if (call == null || !isWithinBudget(call.usage())) {
      return Optional.empty();
    }
    HostedProgram.Epilogue run = call.reply();
    boolean crashed = run.outcome() == Outcome.RE;
    return run.spoiled() || run.doubtful() || !(crashed || run.outcome() == Outcome.OK)
        ? Optional.empty()
        : Optional.of(
            new Ended(crashed, run.output(), call.usage().cpu(), call.usage().memoryKiB()));
  }

  /** All is counted but the hours that it may have idled in the pool, with no program in it. */
  private boolean isWithinBudget(ServiceUsage usage) {
    if (beforeFirstRun == null) {
      beforeFirstRun = usage.wholeCpu().minus(usage.cpu());
    }
    used = host.rehearsal().plus(usage.wholeCpu()).minus(beforeFirstRun);
    return used.compareTo(budget) < 0;
  }

  @Override
  public void close() {
    host.close();
  }
}
