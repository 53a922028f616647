package dev.simpan.core.judge;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.Findings;
import java.util.List;
import java.util.Optional;

/**
 * A package, loaded and tried with its own example submissions. A broken promise is a warning,
 * because it may come of a slower machine, and an admin should be free to publish all the same.
 *
 * @param problem empty when the findings hold an error
 */
public record Verification(
    Optional<Problem> problem, Findings findings, List<ExampleResult> examples) {

  public Verification {
    problem = problem.filter(unused -> findings.sound());
    examples = List.copyOf(examples);
  }

  /** No error, and no broken promise. */
  public boolean sound() {
    return findings.sound() && examples.stream().allMatch(ExampleResult::kept);
  }
}
