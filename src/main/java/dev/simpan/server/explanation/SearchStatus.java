package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;

/** How far the search for a failing input has come. */
public enum SearchStatus {
  SEARCHING,
  FOUND,
  NONE,
  OFF,
  /** A counterexample was found, but is too long to keep. Only its start is. */
  TOO_LARGE,
  /** By a fault of the package or the judge. The next verdict or publication tries again. */
  FAILED;

  /** Of its input and answer together. A run takes no longer input either. */
  private static final int MAX_LENGTH = 1 << 20;

  static SearchStatus of(Explanation explanation) {
    Counterexample found = explanation.counterexample();
    if (found != null && found.input().length() + found.expected().length() > MAX_LENGTH) {
      return TOO_LARGE;
    }
    return switch (explanation.status()) {
      case FOUND -> FOUND;
      case NONE -> NONE;
      case OFF -> OFF;
    };
  }
}
