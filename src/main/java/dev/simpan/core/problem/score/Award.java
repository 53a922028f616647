package dev.simpan.core.problem.score;

/** What a checker gave one output, beside its verdict. */
public record Award(Kind kind, double value) {
  /** Whether it counts although the output was rejected. */
  public boolean isPartial() {
    return kind == Kind.PARTIAL;
  }

  public enum Kind {
    /** For an accepted output, as {@code score.txt} has them. */
    POINTS,
    /** Of the test's points, from 0 to 1, for an accepted output. */
    MULTIPLIER,
    /** The same for an output that is only partly right, as other judges' checkers give it. */
    PARTIAL
  }
}
