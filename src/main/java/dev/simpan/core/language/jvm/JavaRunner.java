package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.WaitingBox;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import java.util.Optional;

/** Gives a Java program a JVM: one that is waiting if there is one, else a new one. */
public final class JavaRunner {
  private final Sandbox sandbox;
  private final Jdk jdk;
  private final JvmBoxes boxes;
  private final ClassArchive archive;
  private final WaitingJvms pool;
  private final boolean sharing;

  public JavaRunner(
      Sandbox sandbox,
      Jdk jdk,
      JvmBoxes boxes,
      ClassArchive archive,
      WaitingJvms pool,
      boolean sharing) {
    this.sharing = sharing;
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
    // Background work leaves the pool to learners.
    boolean mayTakeWaiting = priority == Priority.SUBMISSION && invocation.isPlain();
    Optional<WaitingBox> waiting =
        mayTakeWaiting ? pool.launchers().take(limits.memoryMiB(), runsSoFar) : Optional.empty();
    if (waiting.isEmpty()) {
      return sandbox.run(cold(handover, invocation, limits), priority);
    }
    try (WaitingBox box = waiting.get()) {
      return box.run(invocation.request(box.spec(), limits).withHandover(handover), priority);
    }
  }

  boolean isSharing() {
    return sharing;
  }

  ServiceBox host(int memoryMiB) {
    return sandbox.service(boxes.host(memoryMiB, archive.extras()));
  }

  SharedHost sharedHost(int memoryMiB, Priority priority) {
    int heapMiB = JvmBoxes.sharedHeapMiB(memoryMiB);
    Optional<SharedHost> waiting =
        priority == Priority.SUBMISSION ? pool.hosts().take(heapMiB, 1) : Optional.empty();
    return waiting.orElseGet(() -> SharedHost.cold(sandbox, boxes, archive, heapMiB));
  }

  BoxRequest cold(byte[] handover, Invocation invocation, RunLimits limits) {
    BoxSpec spec = boxes.launcher(limits.memoryMiB(), false, archive.extras());
    return invocation.request(spec, limits).withHandover(handover);
  }
}
