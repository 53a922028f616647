package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A built-in way to compare an output with an answer. Both are streamed, whatever their size. */
public abstract sealed class Comparison permits ExactComparison, LineComparison, TokenComparison {
  /** The one that the problem asks for. With a checker of its own, that is by lines. */
  public static Comparison of(OutputCheck checking, List<String> flags) throws ProblemException {
    if (checking instanceof OutputCheck.ByTokens) {
      return tokens(flags);
    }
    return checking instanceof OutputCheck.ByLines lines && lines.exact()
        ? new ExactComparison()
        : lines();
  }

  /** Ignores whitespace at a line's end and blank lines at the end, and nothing else. */
  public static Comparison lines() {
    return new LineComparison();
  }

  /**
   * The default checker of the ICPC format.
   *
   * @throws ProblemException if that checker does not understand the flags
   */
  public static Comparison tokens(List<String> flags) throws ProblemException {
    return new TokenComparison(TokenFlags.parse(flags));
  }

  /** Empty when the output is right. */
  public final Optional<Difference> compare(ByteSource expected, ByteSource actual)
      throws IOException {
    Optional<Mismatch> found;
    try (var expectedCursor = new ByteCursor(expected);
        var actualCursor = new ByteCursor(actual)) {
      found = firstMismatch(expectedCursor, actualCursor);
    }
    if (found.isEmpty()) {
      return Optional.empty();
    }
    var mismatch = found.get();
    return Optional.of(
        new Difference(
            mismatch.kind(),
            ExcerptReader.read(expected, mismatch.expected()),
            ExcerptReader.read(actual, mismatch.actual())));
  }

  abstract Optional<Mismatch> firstMismatch(ByteCursor expected, ByteCursor actual)
      throws IOException;
}
