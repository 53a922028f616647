package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explanation;

/** How far the search for a failing input has come. */
public enum SearchStatus {
  SEARCHING,
  FOUND,
  NONE,
  OFF,
  /** By a fault of the engine or the judge. The next verdict or publication tries again. */
  FAILED;

  static SearchStatus of(Explanation explanation) {
    return switch (explanation.status()) {
      case FOUND -> FOUND;
      case NONE -> NONE;
      case OFF -> OFF;
    };
  }
}
