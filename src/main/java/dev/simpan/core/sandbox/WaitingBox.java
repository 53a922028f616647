package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A box whose launcher is up, and whose clock has not started. It holds no slot and nothing of any
 * program. It serves one run, with the result that a box started cold would give.
 */
public final class WaitingBox implements AutoCloseable {
  private final BoxSpec spec;
  private final BoxRunner runs;
  private final AtomicReference<@Nullable Supervisor> unused;

  WaitingBox(BoxSpec spec, BoxRunner runs, Supervisor supervisor) {
    this.spec = spec;
    this.runs = runs;
    this.unused = new AtomicReference<>(supervisor);
  }

  public BoxSpec spec() {
    return spec;
  }

  /** False once it has been used or closed, or has died. */
  public boolean isAlive() {
    Supervisor supervisor = unused.get();
    return supervisor != null && !supervisor.hasEnded();
  }

  /** If this box is no longer alive, a new one takes its place. */
  public BoxResult run(BoxRequest request, Priority priority) throws InterruptedException {
    if (!request.spec().equals(spec) || request.handover() == null) {
      throw new IllegalArgumentException("The request needs this box's spec, and a handover");
    }
    return runs.run(request, priority, () -> unused.getAndSet(null));
  }

  @Override
  public void close() {
    Supervisor supervisor = unused.getAndSet(null);
    if (supervisor != null) {
      supervisor.close();
    }
  }
}
