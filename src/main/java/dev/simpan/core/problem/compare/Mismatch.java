package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.compare.Difference.Kind;
import java.io.IOException;
import java.util.Optional;

/** A difference as offsets, before the text around it is read. */
record Mismatch(Kind kind, Span expected, Span actual) {
  /** Bytes to mark. Whole letters are marked, so one byte stands for its letter. */
  record Span(long offset, int length) {
    static Span at(ByteCursor cursor) {
      return new Span(cursor.offset(), 1);
    }
  }

  /**
   * Names a difference that began at the given places, by what follows any whitespace there. Empty
   * when nothing but whitespace is left on both sides.
   */
  static Optional<Mismatch> since(
      Span expectedAt, Span actualAt, ByteCursor expected, ByteCursor actual) throws IOException {
    expected.skipWhitespace();
    actual.skipWhitespace();
    if (expected.atEnd() && actual.atEnd()) {
      return Optional.empty();
    }
    if (actual.atEnd()) {
      return Optional.of(new Mismatch(Kind.MISSING, Span.at(expected), actualAt));
    }
    if (expected.atEnd()) {
      return Optional.of(new Mismatch(Kind.EXTRA, expectedAt, Span.at(actual)));
    }
    return Optional.of(new Mismatch(kindOf(expected.peek(), actual.peek()), expectedAt, actualAt));
  }

  private static Kind kindOf(int expected, int actual) {
    if (expected == actual) {
      return Kind.WHITESPACE;
    }
    return ByteCursor.lowerCase(expected) == ByteCursor.lowerCase(actual)
        ? Kind.LETTER_CASE
        : Kind.TEXT;
  }
}
