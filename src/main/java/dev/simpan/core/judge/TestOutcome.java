package dev.simpan.core.judge;

import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.score.Award;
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
    boolean shared,
    @Nullable Award award,
    List<Message> notes,
    List<SourceMark> marks,
    @Nullable TestFailure failure) {
  static TestOutcome of(TestRun tried) {
    RunResult run = tried.run();
    var outcome =
        new TestOutcome(
            tried.verdict(),
            run.timeMs(),
            run.memoryKiB(),
            /* shared= */ false,
            tried.award(),
            run.notes(),
            run.crashLine() > 0 ? List.of(new SourceMark(run.crashLine(), 0, "")) : List.of(),
            new TestFailure(
                0,
                false,
                tried.difference(),
                tried.output(),
                run.details().errorOutput(),
                tried.details()));
    return tried.verdict() == Verdict.AC ? outcome.withoutDetails() : outcome;
  }

  static TestOutcome judgeError(Message cause) {
    return new TestOutcome(
        Verdict.JE,
        0,
        0,
        /* shared= */ false,
        null,
        List.of(Message.of("judge.fault")),
        List.of(),
        new TestFailure(0, false, null, "", "", List.of(cause)));
  }

  /** One of the results of an earlier judgement, which has details only of the one that decided. */
  public static TestOutcome of(TestResult result, Judgement earlier) {
    var outcome =
        new TestOutcome(
            result.verdict(),
            result.timeMs(),
            result.memoryKiB(),
            result.shared(),
            result.award(),
            earlier.notes(),
            earlier.marks(),
            earlier.failure());
    return earlier.wasDecidedBy(result) ? outcome : outcome.withoutDetails();
  }

  TestOutcome withoutDetails() {
    return new TestOutcome(verdict, timeMs, memoryKiB, shared, award, List.of(), List.of(), null);
  }

  TestOutcome asShared() {
    return new TestOutcome(verdict, timeMs, memoryKiB, true, award, List.of(), List.of(), null);
  }

  TestResult asResult(int number, String test) {
    return new TestResult(number, test, verdict, timeMs, memoryKiB, shared, award);
  }

  /** The judgement that tells of this failure. A judge's fault is never a sample's. */
  Judgement concluding(
      Verdict overall, List<TestResult> results, int number, boolean sample, String toolchain) {
    TestFailure placed =
        failure == null ? null : failure.at(number, sample && verdict != Verdict.JE);
    return new Judgement(overall, results, notes, "", marks, placed, toolchain, null);
  }

  /** As the judgement of a run by itself. */
  Judgement alone(String toolchain) {
    return concluding(verdict, List.of(asResult(1, "")), 1, true, toolchain);
  }
}
