package dev.simpan.core.explain.cause;

import java.util.List;

/**
 * One thing that went wrong in a sanitized run of C or C++.
 *
 * @param line the innermost that is the learner's, or 0
 * @param column in bytes from 1, where the report gives one in the learner's source, or 0
 * @param facts numbers for the kind's message, after the line
 */
record NativeFault(Kind kind, int line, int column, List<String> facts) {
  enum Kind {
    INT_OVERFLOW("cause.overflow-int"),
    LONG_OVERFLOW("cause.overflow-long"),
    NARROWED("cause.overflow-int"),
    READ_TOO_LARGE("cause.overflow-read"),
    READ_PAST_END("cause.end-of-input"),
    INDEX("cause.index"),
    INDEX_ALONE("cause.index-alone"),
    UNKNOWN_INDEX("cause.unknown-index"),
    OUT_OF_BOUNDS("cause.out-of-bounds"),
    NULL_POINTER("cause.null-pointer"),
    WILD_POINTER("cause.wild-pointer"),
    USE_AFTER_FREE("cause.use-after-free"),
    OUT_OF_SCOPE("cause.out-of-scope"),
    BAD_FREE("cause.bad-free"),
    OVERLAP("cause.overlap"),
    EMPTY("cause.empty"),
    BAD_ITERATOR("cause.bad-iterator"),
    BAD_ORDER("cause.bad-order"),
    UNSORTED("cause.unsorted"),
    DIVISION("cause.division"),
    NO_RETURN("cause.no-return"),
    BAD_SIZE("cause.bad-size"),
    RECURSION("cause.recursion"),
    LARGE_LOCALS("cause.large-locals"),
    ALLOCATION("cause.allocation"),
    MISSING_KEY("cause.unknown-key"),
    NOT_A_NUMBER("cause.unknown-text"),
    ASSERTION("cause.assertion"),
    EXCEPTION("cause.uncaught");

    private final String key;

    Kind(String key) {
      this.key = key;
    }
  }

  boolean isOverflow() {
    return kind == Kind.INT_OVERFLOW
        || kind == Kind.LONG_OVERFLOW
        || kind == Kind.NARROWED
        || kind == Kind.READ_TOO_LARGE;
  }

  Cause asCause() {
    return Cause.at(line, kind.key, facts.toArray());
  }
}
