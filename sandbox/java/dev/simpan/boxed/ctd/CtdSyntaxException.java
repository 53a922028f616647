package dev.simpan.boxed.ctd;

/** A program, or a regular expression in one, that is not understood. */
final class CtdSyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CtdSyntaxException(String cause) {
    super(cause);
  }

  CtdSyntaxException(int line, int column, String cause) {
    this("line " + line + ", column " + column + ": " + cause);
  }

  String cause() {
    return String.valueOf(getMessage());
  }
}
