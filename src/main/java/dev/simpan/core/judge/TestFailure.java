package dev.simpan.core.judge;

import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened on the first failing test. It can reveal that test, so a learner may see it only
 * for a sample. Every text is bounded and safe to store.
 *
 * @param testNumber 0 for a judge's fault before any test
 * @param difference only for a wrong answer, and not with a custom checker
 * @param details the exit code, the exception's message, the checker's message, or the cause of a
 *     judge's fault
 */
public record TestFailure(
    int testNumber,
    boolean sample,
    @Nullable Difference difference,
    String output,
    String errorOutput,
    List<Message> details) {

  public TestFailure {
    details = List.copyOf(details);
  }

  TestFailure at(int number, boolean isSample) {
    return new TestFailure(number, isSample, difference, output, errorOutput, details);
  }

  public TestFailure withoutOutputs() {
    return new TestFailure(testNumber, sample, difference, "", "", details);
  }
}
