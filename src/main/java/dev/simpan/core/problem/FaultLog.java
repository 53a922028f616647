package dev.simpan.core.problem;

import dev.simpan.core.text.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects faults, each once, so that a check can go on and report them all. For one thread. */
public final class FaultLog {
  private final Set<Fault> errors = new LinkedHashSet<>();
  private final Set<Fault> warnings = new LinkedHashSet<>();

  public void error(String file, Message message) {
    error(file, 0, message);
  }

  public void error(String file, int line, Message message) {
    errors.add(new Fault(file, line, message));
  }

  public void warn(String file, Message message) {
    warn(file, 0, message);
  }

  public void warn(String file, int line, Message message) {
    warnings.add(new Fault(file, line, message));
  }

  public void addAll(Findings findings) {
    errors.addAll(findings.errors());
    warnings.addAll(findings.warnings());
  }

  public boolean sound() {
    return errors.isEmpty();
  }

  public Findings findings() {
    return new Findings(List.copyOf(errors), List.copyOf(warnings));
  }
}
