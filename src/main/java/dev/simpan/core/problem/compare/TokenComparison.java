package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.compare.Difference.Kind;
import dev.simpan.core.problem.compare.Mismatch.Span;
import java.io.IOException;
import java.util.Optional;

/** See {@link Comparison#tokens}. */
final class TokenComparison extends Comparison {
  /** A longer token is compared in pieces of this length, and never as a number. */
  private static final int PIECE_LENGTH = 4096;

  private final TokenFlags flags;

  TokenComparison(TokenFlags flags) {
    this.flags = flags;
  }

  @Override
  Optional<Mismatch> firstMismatch(ByteCursor expected, ByteCursor actual) throws IOException {
    var expectedPiece = new StringBuilder();
    var actualPiece = new StringBuilder();
    while (true) {
      if (flags.spaceSensitive() && !skipEqualWhitespace(expected, actual)) {
        return Optional.of(new Mismatch(Kind.WHITESPACE, Span.at(expected), Span.at(actual)));
      }
      var expectedAt = Span.at(expected);
      var actualAt = Span.at(actual);
      expected.skipWhitespace();
      actual.skipWhitespace();
      if (expected.atEnd() || actual.atEnd()) {
        return Mismatch.since(expectedAt, actualAt, expected, actual);
      }
      var mismatch = compareToken(expected, expectedPiece, actual, actualPiece);
      if (mismatch.isPresent()) {
        return mismatch;
      }
    }
  }

  private static boolean skipEqualWhitespace(ByteCursor expected, ByteCursor actual)
      throws IOException {
    while (ByteCursor.isWhitespace(expected.peek()) || ByteCursor.isWhitespace(actual.peek())) {
      if (expected.peek() != actual.peek()) {
        return false;
      }
      expected.next();
      actual.next();
    }
    return true;
  }

  private Optional<Mismatch> compareToken(
      ByteCursor expected,
      StringBuilder expectedPiece,
      ByteCursor actual,
      StringBuilder actualPiece)
      throws IOException {
    for (boolean first = true; ; first = false) {
      var expectedSpan = readPiece(expected, expectedPiece);
      var actualSpan = readPiece(actual, actualPiece);
      boolean last = Math.max(expectedPiece.length(), actualPiece.length()) < PIECE_LENGTH;
      if (expectedPiece.compareTo(actualPiece) != 0) {
        boolean onlyCase = equalButForCase(expectedPiece, actualPiece);
        boolean right =
            (onlyCase && !flags.caseSensitive())
                || (first
                    && last
                    && flags.tolerates(expectedPiece.toString(), actualPiece.toString()));
        if (!right) {
          var kind = onlyCase ? Kind.LETTER_CASE : Kind.TEXT;
          return Optional.of(new Mismatch(kind, expectedSpan, actualSpan));
        }
      }
      if (last) {
        return Optional.empty();
      }
    }
  }

  /** Keeps one character for each byte. */
  private static Span readPiece(ByteCursor cursor, StringBuilder piece) throws IOException {
    long start = cursor.offset();
    piece.setLength(0);
    while (piece.length() < PIECE_LENGTH
        && !cursor.atEnd()
        && !ByteCursor.isWhitespace(cursor.peek())) {
      piece.append((char) cursor.next());
    }
    return new Span(start, Math.max(1, piece.length()));
  }

  /** The format folds the case of A to Z only. */
  private static boolean equalButForCase(CharSequence one, CharSequence other) {
    if (one.length() != other.length()) {
      return false;
    }
    for (int i = 0; i < one.length(); i++) {
      if (ByteCursor.lowerCase(one.charAt(i)) != ByteCursor.lowerCase(other.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
