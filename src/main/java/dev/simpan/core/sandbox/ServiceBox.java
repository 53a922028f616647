package dev.simpan.core.sandbox;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.DisturbedException;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.box.ServiceUsage;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import dev.simpan.core.sandbox.supervisor.Supervisors;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A long-lived program in a box, spoken to over its stdin and stdout, one call at a time. It is
 * started at the first call, and again after it has ended. It holds a slot only during a call.
 */
public final class ServiceBox implements AutoCloseable {
  private final BoxSpec spec;
  private final Supervisors supervisors;
  private final BoxRetries attempts;
  private final Lock oneCall = new ReentrantLock(true);
  private volatile @Nullable ServiceStreams current;
  private volatile boolean closed;

  ServiceBox(BoxSpec spec, Supervisors supervisors, BoxRetries attempts) {
    this.spec = spec;
    this.supervisors = supervisors;
    this.attempts = attempts;
  }

  /**
   * @param limits for this call alone. Those of a new process's first call cover its start-up
   */
  public <T> T call(BoxLimits limits, Priority priority, ServiceCall<T> exchange)
      throws ServiceStoppedException, InterruptedException {
    // The slot comes first: a background call that waits for one must not hold the service.
    return attempts.<T, ServiceStoppedException>make(
        spec, priority, (slot, convinced) -> callIn(slot, convinced, limits, exchange));
  }

  /** A reply, and what the process had used when it gave it. */
  public record Metered<T>(T reply, ServiceUsage usage) {}

  /**
   * Empty if the process ends, through whoever's fault. The call is not made again. For one thread.
   */
  public <T> Optional<Metered<T>> callOnce(
      BoxLimits limits, Priority priority, ServiceCall<T> exchange) throws InterruptedException {
    return attempts.<Optional<Metered<T>>, RuntimeException>make(
        spec,
        priority,
        (slot, convinced) -> {
          try {
            T reply = callIn(slot, convinced, limits, exchange);
            return requireNonNull(current)
                .supervisor()
                .awaitUsage()
                .map(usage -> new Metered<>(reply, usage));
          } catch (ServiceStoppedException | DisturbedException e) {
            return Optional.empty();
          }
        });
  }

  <T> T callIn(Slots.Slot slot, boolean convinced, BoxLimits limits, ServiceCall<T> exchange)
      throws ServiceStoppedException, DisturbedException, IOException, InterruptedException {
    oneCall.lockInterruptibly();
    boolean completed = false;
    try {
      T reply = attempt(limits, exchange, slot, convinced);
      completed = true;
      return reply;
    } finally {
      if (!completed || closed) {
        restart();
      }
      oneCall.unlock();
    }
  }

  private <T> T attempt(
      BoxLimits limits, ServiceCall<T> exchange, Slots.Slot slot, boolean convinced)
      throws ServiceStoppedException, DisturbedException, IOException, InterruptedException {
    ServiceStreams conversation = conversation();
    Supervisor supervisor = conversation.supervisor();
    slot.whenWanted(supervisor::cancel);
    supervisor.awaitReady();
    try {
      return conversation.hold(limits, exchange);
    } catch (IOException | RuntimeException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (!supervisor.hasEnded()) {
        if (e instanceof RuntimeException ownFault) {
          throw ownFault;
        }
        supervisor.close();
        throw new ServiceStoppedException(supervisor.awaitReport().resultOfKill(new byte[0]), e);
      }
      BoxResult result = supervisor.awaitReport().result(new byte[0], convinced);
      boolean died = result.ending() == Ending.EXITED || result.ending() == Ending.SIGNALED;
      if (died && conversation.mayHaveBeenDying()) {
        throw new DisturbedException(Message.of("sandbox.killed"));
      }
      throw new ServiceStoppedException(result, e);
    }
  }

  private ServiceStreams conversation() throws IOException {
    if (closed) {
      throw new SandboxException(Message.of("sandbox.closed"));
    }
    ServiceStreams conversation = current;
    if (conversation == null || !conversation.isInStep()) {
      restart();
      conversation = new ServiceStreams(supervisors.start(spec, Supervisor.Mode.SERVICE));
      current = conversation;
    }
    return conversation;
  }

  /** Ends the process, so that the next call gets a new one. */
  public void restart() {
    ServiceStreams conversation = current;
    if (conversation != null) {
      conversation.supervisor().close();
    }
  }

  @Override
  public void close() {
    closed = true;
    restart();
  }
}
