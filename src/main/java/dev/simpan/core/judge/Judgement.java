package dev.simpan.core.judge;

import dev.simpan.core.language.Mark;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one source, with its grounds.
 *
 * @param tests in order, up to and including the first that failed
 * @param notes always safe for a learner
 * @param marks the compiler's errors, or the line that crashed
 * @param toolchain the compiler and its version; empty if the judge failed before compiling
 */
public record Judgement(
    Verdict verdict,
    List<TestResult> tests,
    List<Message> notes,
    String compilerOutput,
    List<Mark> marks,
    @Nullable Failure failure,
    String toolchain) {

  public Judgement {
    tests = List.copyOf(tests);
    notes = List.copyOf(notes);
    marks = List.copyOf(marks);
  }

  /** The time of the slowest test. */
  public int timeMs() {
    return tests.stream().mapToInt(TestResult::timeMs).max().orElse(0);
  }

  /** The most memory that any test used. */
  public long memoryKiB() {
    return tests.stream().mapToLong(TestResult::memoryKiB).max().orElse(0);
  }
}
