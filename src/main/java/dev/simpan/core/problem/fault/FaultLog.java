package dev.simpan.core.problem.fault;

import dev.simpan.core.text.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Collects faults, each once, so that a check can go on and report them all. For one thread. */
public final class FaultLog {
  private final Set<Fault> errors = new LinkedHashSet<>();
  private final Set<Fault> warnings = new LinkedHashSet<>();
  private final Consumer<Fault> onError;

  public FaultLog() {
    this(error -> {});
  }

  /** Tells of each error as soon as it is logged. */
  public FaultLog(Consumer<Fault> onError) {
    this.onError = onError;
  }

  public void error(String file, Message message) {
    error(file, 0, message);
  }

  public void error(String file, int line, Message message) {
    add(new Fault(file, line, message));
  }

  private void add(Fault error) {
    if (errors.add(error)) {
      onError.accept(error);
    }
  }

  public void warn(String file, Message message) {
    warn(file, 0, message);
  }

  public void warn(String file, int line, Message message) {
    warnings.add(new Fault(file, line, message));
  }

  public void addAll(Findings findings) {
    findings.errors().forEach(this::add);
    warnings.addAll(findings.warnings());
  }

  public boolean sound() {
    return errors.isEmpty();
  }

  public Findings findings() {
    return new Findings(List.copyOf(errors), List.copyOf(warnings));
  }
}
