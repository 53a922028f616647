package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.box.DisturbedException;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.List;

/** Runs a box in a slot, and again for as long as the host rather than the program spoils it. */
final class BoxRetries {
  private static final int MOST_SETBACKS = 5;

  /** An ending that might be the host's doing is the program's once it has come this often. */
  private static final int CONVINCING = 3;

  private static final long FIRST_PAUSE_MILLIS = 50;

  @FunctionalInterface
  interface Attempt<T, X extends Exception> {
    /**
     * @param convinced whether to accept an ending that may or may not be the host's doing
     */
    T make(Slots.Slot slot, boolean convinced)
        throws DisturbedException, IOException, InterruptedException, X;
  }

  /** Throws a {@link BrokenSandboxException} if any other box would have failed too. */
  @FunctionalInterface
  interface SelfTest {
    void run() throws InterruptedException;
  }

  private final Slots slots;
  private final long hostMiB;
  private final SelfTest selfTest;

  BoxRetries(Slots slots, long hostMiB) {
    this(slots, hostMiB, () -> {});
  }

  BoxRetries(Slots slots, long hostMiB, SelfTest selfTest) {
    this.selfTest = selfTest;
    this.slots = slots;
    this.hostMiB = hostMiB;
  }

  <T, X extends Exception> T make(BoxSpec spec, Priority priority, Attempt<T, X> attempt)
      throws InterruptedException, X {
    return make(List.of(spec), priority, attempt);
  }

  /** For boxes that share a slot. */
  <T, X extends Exception> T make(List<BoxSpec> specs, Priority priority, Attempt<T, X> attempt)
      throws InterruptedException, X {
    for (BoxSpec spec : specs) {
      if (spec.memoryMiB() > hostMiB) {
        throw new SandboxException(Message.of("sandbox.too-large", spec.memoryMiB(), hostMiB));
      }
    }
    try {
      return repeat(specs.stream().mapToInt(BoxSpec::memoryMiB).sum(), priority, attempt);
    } catch (SandboxException e) {
      selfTest.run();
      throw e;
    }
  }

  private <T, X extends Exception> T repeat(int memoryMiB, Priority priority, Attempt<T, X> attempt)
      throws InterruptedException, X {
    int setbacks = 0;
    while (true) {
      try (var slot = slots.acquire(priority, memoryMiB)) {
        try {
          return attempt.make(slot, setbacks + 1 >= CONVINCING);
        } catch (DisturbedException e) {
          if (!slot.isWanted() && ++setbacks == MOST_SETBACKS) {
            throw new SandboxException(e.reason());
          }
        } catch (IOException e) {
          if (Thread.interrupted()) {
            throw new InterruptedException();
          }
          throw SandboxException.of(e);
        }
      }
      if (setbacks > 1) {
        Thread.sleep(FIRST_PAUSE_MILLIS << setbacks);
      }
    }
  }
}
