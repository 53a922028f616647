package dev.simpan.core.judge;

import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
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
    List<SourceMark> marks,
    @Nullable TestFailure failure,
    String toolchain) {

  public Judgement {
    tests = List.copyOf(tests);
    notes = List.copyOf(notes);
    marks = List.copyOf(marks);
  }

  /** For a fault of the judge that no test is part of. */
  public static Judgement judgeError(Message note) {
    return new Judgement(Verdict.JE, List.of(), List.of(note), "", List.of(), null, "");
  }

  /** The result that decided against the program. */
  public Optional<TestResult> failedTest() {
    return tests.stream().filter(result -> result.verdict() != Verdict.AC).findFirst();
  }

  public Judgement withFailure(@Nullable TestFailure other) {
    return new Judgement(verdict, tests, notes, compilerOutput, marks, other, toolchain);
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
