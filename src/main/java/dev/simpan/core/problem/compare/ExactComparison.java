package dev.simpan.core.problem.compare;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Ignores only whitespace at the very end, and a carriage return before a line's end. */
final class ExactComparison extends Comparison {
  @Override
  Optional<Mismatch> firstMismatch(ByteCursor expected, ByteCursor actual) throws IOException {
    while (true) {
      while (expected.peek() == actual.peek() && !expected.atEnd()) {
        expected.next();
        actual.next();
      }
      var expectedAt = Mismatch.Span.at(expected);
      var actualAt = Mismatch.Span.at(actual);
      for (ByteCursor side : List.of(expected, actual)) {
        if (side.peek() == '\r') {
          side.next();
        }
      }
      if (expected.peek() != '\n' || actual.peek() != '\n') {
        return Mismatch.since(expectedAt, actualAt, expected, actual);
      }
    }
  }
}
