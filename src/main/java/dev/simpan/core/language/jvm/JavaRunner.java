package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.WaitingBox;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import java.util.Optional;

/** Gives a Java program a JVM of its own: one that is waiting if there is one, else a new one. */
public final class JavaRunner {
  private final Sandbox sandbox;
  private final Jdk jdk;
  private final JvmBoxes boxes;
  private final ClassArchive archive;
  private final JvmPool pool;

  public JavaRunner(Sandbox sandbox, Jdk jdk, JvmBoxes boxes, ClassArchive archive, JvmPool pool) {
    this.sandbox = sandbox;
    this.jdk = jdk;
    this.boxes = boxes;
    this.archive = archive;
    this.pool = pool;
  }

  String toolchain() {
    return jdk.name();
  }

  /**
   * @param runsSoFar of this program, from which the pool learns how many JVMs to keep
   */
  BoxResult run(
      byte[] handover, Invocation invocation, RunLimits limits, Priority priority, int runsSoFar)
      throws InterruptedException {
    // Background work leaves the pool to learners, and files cannot be added to a started box.
    boolean mayTakeWaiting =
        priority == Priority.SUBMISSION
            && invocation.files().isEmpty()
            && invocation.wiring().equals(Wiring.standard());
    Optional<WaitingBox> waiting =
        mayTakeWaiting ? pool.take(limits.memoryMiB(), runsSoFar) : Optional.empty();
    if (waiting.isEmpty()) {
      return sandbox.run(cold(handover, invocation, limits), priority);
    }
    try (WaitingBox box = waiting.get()) {
      return box.run(invocation.request(box.spec(), limits).withHandover(handover), priority);
    }
  }

  BoxRequest cold(byte[] handover, Invocation invocation, RunLimits limits) {
    BoxSpec spec = boxes.launcher(limits.memoryMiB(), false, archive.extras());
    return invocation.request(spec, limits).withHandover(handover);
  }
}
