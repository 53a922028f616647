package dev.simpan.boxed.ctd;

/**
 * A word of a program.
 *
 * @param text of a string, without its quotes and escapes
 */
record CtdToken(Kind kind, String text, int line, int column) {
  enum Kind {
    /** A word in capitals, or punctuation. */
    SYMBOL,
    NAME,
    NUMBER,
    STRING,
    END_OF_PROGRAM
  }

  /** Its text if it is a symbol, so that no string passes for one. Otherwise empty. */
  String symbol() {
    return kind == Kind.SYMBOL ? text : "";
  }

  CtdSyntaxException error(String cause) {
    return new CtdSyntaxException(line, column, cause);
  }

  CtdSyntaxException isNot(String expected) {
    String found = kind == Kind.END_OF_PROGRAM ? "the end" : CtdExcerpt.quoted(text);
    return error("expected " + expected + ", found " + found);
  }
}
