package dev.simpan.core.judge;

import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one test gave, wherever it stands among the others. One that passed has only its figures.
 *
 * @param failure its number, and whether it is a sample, are not read
 */
public record TestOutcome(
    Verdict verdict,
    int timeMs,
    long memoryKiB,
    List<Message> notes,
    List<SourceMark> marks,
    @Nullable TestFailure failure) {

  static TestOutcome of(TestRun tried) {
    RunResult run = tried.run();
    if (tried.verdict() == Verdict.AC) {
      return passed(run.timeMs(), run.memoryKiB());
    }
    return new TestOutcome(
        tried.verdict(),
        run.timeMs(),
        run.memoryKiB(),
        run.notes(),
        run.crashLine() > 0 ? List.of(new SourceMark(run.crashLine(), 0, "")) : List.of(),
        new TestFailure(
            0,
            false,
            tried.difference(),
            tried.output(),
            run.details().errorOutput(),
            tried.details()));
  }

  static TestOutcome of(JudgeFault fault) {
    return new TestOutcome(
        Verdict.JE, 0, 0, List.of(Message.of("judge.fault")), List.of(), fault.failure());
  }

  /** One of the results of an earlier judgement. */
  public static TestOutcome of(TestResult result, Judgement earlier) {
    return result.verdict() == Verdict.AC
        ? passed(result.timeMs(), result.memoryKiB())
        : new TestOutcome(
            result.verdict(),
            result.timeMs(),
            result.memoryKiB(),
            earlier.notes(),
            earlier.marks(),
            earlier.failure());
  }

  private static TestOutcome passed(int timeMs, long memoryKiB) {
    return new TestOutcome(Verdict.AC, timeMs, memoryKiB, List.of(), List.of(), null);
  }

  TestResult asResult(int number, String test) {
    return new TestResult(number, test, verdict, timeMs, memoryKiB);
  }

  /** The judgement in which this is the last result. A judge's fault is never a sample's. */
  Judgement concluding(List<TestResult> results, boolean sample, String toolchain) {
    TestFailure placed =
        failure == null ? null : failure.at(results.size(), sample && verdict != Verdict.JE);
    return new Judgement(verdict, results, notes, "", marks, placed, toolchain);
  }
}
