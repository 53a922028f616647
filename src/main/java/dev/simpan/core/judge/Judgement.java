package dev.simpan.core.judge;

import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one source, with its grounds.
 *
 * @param tests those that count, in order. Without scores, they end at the first that failed
 * @param notes always safe for a learner
 * @param marks the compiler's errors, or the line that crashed
 * @param toolchain the compiler and its version; empty if the judge failed before compiling
 * @param score null on a problem that has no scores
 */
public record Judgement(
    Verdict verdict,
    List<TestResult> tests,
    List<Message> notes,
    String compilerOutput,
    List<SourceMark> marks,
    @Nullable TestFailure failure,
    String toolchain,
    @Nullable Score score) {

  public Judgement {
    tests = List.copyOf(tests);
    notes = List.copyOf(notes);
    marks = List.copyOf(marks);
  }

  /** For a fault of the judge that no test is part of. */
  public static Judgement judgeError(Message note) {
    return new Judgement(Verdict.JE, List.of(), List.of(note), "", List.of(), null, "", null);
  }

  /** The result that decided against the program. */
  public Optional<TestResult> failedTest() {
    return tests.stream()
        .filter(this::wasDecidedBy)
        .findFirst()
        .or(() -> tests.stream().filter(result -> result.verdict() != Verdict.AC).findFirst());
  }

  /** Whether the notes, the marks and the failure are those of this result. */
  public boolean wasDecidedBy(TestResult result) {
    return result.verdict() != Verdict.AC
        && (failure == null ? score == null : failure.testNumber() == result.number());
  }

  /** The verdict, unless that is an AC which a package's grading gave in spite of lost points. */
  public Verdict strictVerdict() {
    return verdict == Verdict.AC && !points().isFull()
        ? failedTest().map(TestResult::verdict).orElse(verdict)
        : verdict;
  }

  /** Its score, or else 100 or 0 of 100. */
  public Score points() {
    return score != null ? score : Score.ofPassFail(verdict);
  }

  Judgement withScore(@Nullable Score other) {
    return new Judgement(verdict, tests, notes, compilerOutput, marks, failure, toolchain, other);
  }

  public Judgement withFailure(@Nullable TestFailure other) {
    return new Judgement(verdict, tests, notes, compilerOutput, marks, other, toolchain, score);
  }

  /** The time of the slowest test that had a process of its own. */
  public int timeMs() {
    return measured().mapToInt(TestResult::timeMs).max().orElse(0);
  }

  /** The most memory that any such test used. */
  public long memoryKiB() {
    return measured().mapToLong(TestResult::memoryKiB).max().orElse(0);
  }

  private Stream<TestResult> measured() {
    return tests.stream().filter(result -> !result.shared());
  }
}
