package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A box that is built, with its launcher up if it has one, and whose clock has not started. It
 * holds no slot and nothing of any program. It serves one run, with the result that a box started
 * cold would give.
 */
public final class WaitingBox implements AutoCloseable {
  private final BoxSpec spec;
  private final Supervisor.Mode mode;
  private final BoxRunner runs;
  private final AtomicReference<@Nullable Supervisor> unused;

  WaitingBox(BoxSpec spec, Supervisor.Mode mode, BoxRunner runs) throws InterruptedException {
    this.mode = mode;
    this.spec = spec;
    this.runs = runs;
    this.unused = new AtomicReference<>(runs.startEarly(spec, mode));
  }

  public BoxSpec spec() {
    return spec;
  }

  /** False once it has been used or closed, or has died. */
  public boolean isAlive() {
    Supervisor supervisor = unused.get();
    return supervisor != null && !supervisor.hasEnded();
  }

  public boolean serves(BoxRequest request) {
    return request.spec().equals(spec)
        && BoxRunner.modeOf(request) == mode
        && request.interlocutor() == null;
  }

  /** If this box is no longer alive, a new one takes its place. */
  public BoxResult run(BoxRequest request, Priority priority) throws InterruptedException {
    if (!serves(request)) {
      throw new IllegalArgumentException("The request needs another box");
    }
    return runs.run(request, priority, () -> unused.getAndSet(null));
  }

  /** Closes it without waiting for its end. */
  public void dismiss() {
    takeUnused().ifPresent(Supervisor::cancel);
  }

  @Override
  public void close() {
    takeUnused().ifPresent(Supervisor::close);
  }

  private Optional<Supervisor> takeUnused() {
    return Optional.ofNullable(unused.getAndSet(null));
  }
}
