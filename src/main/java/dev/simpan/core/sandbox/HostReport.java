package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How well this host can hold strangers' code, for {@code doctor} and the admin's status page.
 *
 * @param accounting null if there is no working sandbox
 */
public record HostReport(@Nullable Accounting accounting, List<Finding> findings) {
  public enum Level {
    OK,
    /** Boxes run, but a promise is weaker than it could be. */
    WEAK,
    /** Nothing is run. */
    FAULT
  }

  /**
   * @param message names the fix too, where there is one
   */
  public record Finding(Level level, Message message) {}

  public HostReport {
    findings = List.copyOf(findings);
  }

  /** Tries a box of its own. A process that has a sandbox asks {@link Sandbox#report()} instead. */
  public static HostReport examine(SandboxSettings settings) {
    try (var sandbox = Sandbox.open(settings)) {
      return sandbox.report();
    } catch (SandboxException e) {
      return of(e);
    }
  }

  /** For a sandbox that could not be opened. */
  public static HostReport of(SandboxException failure) {
    return of(failure.reason());
  }

  /** For a host that can run nothing. */
  public static HostReport of(Message fault) {
    return new HostReport(null, List.of(new Finding(Level.FAULT, fault)));
  }

  public HostReport with(List<Finding> more) {
    return new HostReport(accounting, Stream.concat(findings.stream(), more.stream()).toList());
  }

  public boolean works() {
    return accounting != null;
  }
}
