package dev.simpan.boxed.ctd;

/** Ends a run without accepting the input. */
final class CtdRefusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CtdRefusal(String cause) {
    super(cause, null, false, false);
  }

  /** The program cannot go on. The input may be right, but nothing vouches for it. */
  static CtdRefusal fault(String cause) {
    return new CtdRefusal("the validator failed: " + cause);
  }

  String cause() {
    return String.valueOf(getMessage());
  }
}
