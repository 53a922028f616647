package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;
import static dev.simpan.server.stored.JsonFormat.maybe;

import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.compare.LineExcerpt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link TestFailure}. */
record StoredFailure(
    int testNumber,
    boolean sample,
    @Nullable Place difference,
    String output,
    String errorOutput,
    List<StoredMessage> details) {

  record Place(Difference.Kind kind, Lines expected, Lines actual) {
    static Place of(Difference it) {
      return new Place(it.kind(), Lines.of(it.expected()), Lines.of(it.actual()));
    }

    Difference restore() {
      return new Difference(kind, expected.restore(), actual.restore());
    }
  }

  record Lines(
      int line,
      int column,
      List<String> linesBefore,
      String head,
      String marked,
      String tail,
      List<String> linesAfter) {
    static Lines of(LineExcerpt it) {
      return new Lines(
          it.line(),
          it.column(),
          it.linesBefore(),
          it.head(),
          it.marked(),
          it.tail(),
          it.linesAfter());
    }

    LineExcerpt restore() {
      return new LineExcerpt(line, column, linesBefore, head, marked, tail, linesAfter);
    }
  }

  static StoredFailure of(TestFailure failure) {
    return new StoredFailure(
        failure.testNumber(),
        failure.sample(),
        maybe(failure.difference(), Place::of),
        failure.output(),
        failure.errorOutput(),
        each(failure.details(), StoredMessage::of));
  }

  TestFailure restore() {
    return new TestFailure(
        testNumber,
        sample,
        maybe(difference, Place::restore),
        output,
        errorOutput,
        each(details, StoredMessage::restore));
  }
}
