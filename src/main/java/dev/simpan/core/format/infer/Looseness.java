package dev.simpan.core.format.infer;

/** How far a candidate goes beyond what the tests show. */
enum Looseness {
  /** Keeps whatever held in every test, so that its inputs are the likeliest to be valid. */
  STRICT,
  /** Keeps what chance does not explain. */
  LIKELY,
  /** Also lets counts and values go down to 1. */
  LOW_BOUNDS,
  /** Also drops the rules and assertions, except that edges join what they always joined. */
  FEW_RULES,
  /** Keeps only which values are positions, and lets values be 0. */
  LOOSEST;

  boolean isAtLeast(Looseness other) {
    return compareTo(other) >= 0;
  }
}
