package dev.simpan.core.explain.run;

import dev.simpan.core.judge.Verdict;

/**
 * What a program did on one input during the search.
 *
 * @param cause what tells one crash from another, such as the exception's class; else empty
 */
public record Observation(SolvedInput example, String actual, Verdict verdict, String cause) {
  public String input() {
    return example.input();
  }

  public String expected() {
    return example.expected();
  }

  public boolean failed() {
    return verdict != Verdict.AC;
  }

  /** Whether the program ended normally, so that its output shows which rules it follows. */
  public boolean finished() {
    return verdict == Verdict.AC || verdict == Verdict.WA;
  }

  public boolean failsLike(Observation other) {
    return verdict == other.verdict && cause.equals(other.cause);
  }
}
