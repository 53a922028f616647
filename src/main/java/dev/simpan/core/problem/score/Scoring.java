package dev.simpan.core.problem.score;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * What a problem's tests come to.
 *
 * @param scheme empty for a problem that is passed or failed as a whole
 * @param unjudgedSamples the names of samples that were typed into a statement, and that nothing
 *     has checked. They are run, and decide nothing
 */
public record Scoring(Optional<Scheme> scheme, Set<String> unjudgedSamples) {
  public static final Scoring PASS_FAIL = new Scoring(Optional.empty(), Set.of());

  public Scoring {
    unjudgedSamples = Set.copyOf(unjudgedSamples);
  }

  public static Scoring by(Scheme scheme) {
    return new Scoring(Optional.of(scheme), Set.of());
  }

  public boolean isScored() {
    return scheme.isPresent();
  }

  /** The program that grades groups, if the package has one. */
  public Optional<Path> grader() {
    return scheme.orElse(null) instanceof LegacyScheme legacy ? legacy.grader() : Optional.empty();
  }
}
