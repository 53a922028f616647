package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.compare.Mismatch.Span;
import java.io.IOException;
import java.util.Optional;

/** See {@link Comparison#lines}. */
final class LineComparison extends Comparison {
  @Override
  Optional<Mismatch> firstMismatch(ByteCursor expected, ByteCursor actual) throws IOException {
    while (true) {
      while (expected.peek() == actual.peek() && !expected.atEnd()) {
        expected.next();
        actual.next();
      }
      var expectedAt = Span.at(expected);
      var actualAt = Span.at(actual);
      expected.skipWhitespaceInLine();
      actual.skipWhitespaceInLine();
      if (expected.peek() != '\n' || actual.peek() != '\n') {
        return Mismatch.since(expectedAt, actualAt, expected, actual);
      }
    }
  }
}
