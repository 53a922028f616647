package dev.simpan.core.format;

/** Ends the reading of an input at its first violation. */
final class FormatMismatch extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Violation violation;

  FormatMismatch(Violation violation) {
    super(violation.reason().key(), null, false, false);
    this.violation = violation;
  }

  Violation violation() {
    return violation;
  }
}
