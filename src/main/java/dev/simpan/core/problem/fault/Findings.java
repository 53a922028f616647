package dev.simpan.core.problem.fault;

import java.util.List;

/** All that one check found. An error rejects what was checked; a warning does not. */
public record Findings(List<Fault> errors, List<Fault> warnings) {
  public static final Findings NONE = new Findings(List.of(), List.of());

  public Findings {
    errors = List.copyOf(errors);
    warnings = List.copyOf(warnings);
  }

  public boolean sound() {
    return errors.isEmpty();
  }
}
