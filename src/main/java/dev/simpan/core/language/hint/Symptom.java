package dev.simpan.core.language.hint;

/**
 * All that a hint may know of a failure. Of a run, that is no more than a learner is told anyway,
 * so no hint can give away a hidden test.
 *
 * @param cause a standard exception, else the key of the message that gives the cause, else empty
 * @param line of the crash or the compiler's error, or 0
 * @param compilerError one error with its notes, or empty
 */
record Symptom(Kind kind, String cause, int line, String compilerError) {
  /** The verdict that the hint would stand under. */
  enum Kind {
    CE,
    WA,
    RE,
    TLE,
    MLE,
    OLE
  }

  static Symptom of(Kind kind) {
    return new Symptom(kind, "", 0, "");
  }
}
