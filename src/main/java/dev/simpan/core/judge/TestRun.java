package dev.simpan.core.judge;

import dev.simpan.core.language.RunResult;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one run on one test.
 *
 * @param output the start of what the program printed
 * @param details as in {@link Failure}
 */
public record TestRun(
    Verdict verdict,
    RunResult run,
    String output,
    @Nullable Difference difference,
    List<Message> details) {

  public TestRun {
    details = List.copyOf(details);
  }

  TestResult result(int number) {
    return new TestResult(number, verdict, run.timeMs(), run.memoryKiB());
  }

  Failure failure(int number, boolean sample) {
    return new Failure(number, sample, difference, output, run.details().errorOutput(), details);
  }
}
