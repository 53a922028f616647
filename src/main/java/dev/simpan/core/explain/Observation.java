package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;

/**
 * What a program did on one input during the search.
 *
 * @param cause what tells one crash from another, such as the exception's class; else empty
 */
record Observation(SolvedInput example, String actual, Verdict verdict, String cause) {
  String input() {
    return example.input();
  }

  String expected() {
    return example.expected();
  }

  boolean failed() {
    return verdict != Verdict.AC;
  }

  /** Whether the program ended normally, so that its output shows which rules it follows. */
  boolean finished() {
    return verdict == Verdict.AC || verdict == Verdict.WA;
  }

  boolean failsLike(Observation other) {
    return verdict == other.verdict && cause.equals(other.cause);
  }
}
