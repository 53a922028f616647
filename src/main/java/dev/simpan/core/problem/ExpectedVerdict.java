package dev.simpan.core.problem;

import java.util.Arrays;

/** The verdict that an example submission's folder promises. */
public enum ExpectedVerdict {
  ACCEPTED,
  /** Some points, and not all. */
  PARTIALLY_ACCEPTED,
  WRONG_ANSWER,
  TIME_LIMIT_EXCEEDED,
  RUN_TIME_ERROR,
  REJECTED,
  BRUTE_FORCE,
  /** The folder is not one that the format knows. */
  NONE;

  public static ExpectedVerdict ofFolder(String folder) {
    return Arrays.stream(values())
        .filter(promise -> promise.name().equalsIgnoreCase(folder))
        .findFirst()
        .orElse(NONE);
  }
}
