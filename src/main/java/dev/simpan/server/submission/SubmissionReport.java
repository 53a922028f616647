package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.io.Interaction;
import dev.simpan.core.text.Message;
import dev.simpan.server.access.FeedbackPolicy;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.queue.QueueTicket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission as one viewer may see it. What it says of a hidden test beyond a verdict, a time and
 * a memory figure is in {@code evidence}, as far as the {@link FeedbackPolicy} allows.
 *
 * @param history its earlier verdicts, the latest first
 */
public record SubmissionReport(
    long id,
    String author,
    String slug,
    Title title,
    int revision,
    Instant createdAt,
    Source source,
    Submission.Status status,
    int testsDone,
    int testCount,
    @Nullable Outcome outcome,
    @Nullable Evidence evidence,
    List<EarlierVerdict> history) {

  /**
   * The part of a judgement that anyone may see.
   *
   * @param partial whether it is accepted, and yet may have got more points
   */
  public record Outcome(
      Verdict verdict,
      int timeMs,
      long memoryKiB,
      List<TestResult.Shown> tests,
      List<Message> notes,
      String compilerOutput,
      List<SourceMark> marks,
      String toolchain,
      @Nullable Score score,
      boolean partial) {
    private static final int LISTED_TESTS = 500;

    static Outcome of(Judgement judgement) {
      return new Outcome(
          judgement.verdict(),
          judgement.timeMs(),
          judgement.memoryKiB(),
          judgement.tests().stream().map(TestResult::shown).toList(),
          judgement.notes(),
          judgement.compilerOutput(),
          judgement.marks(),
          judgement.toolchain(),
          judgement.score(),
          judgement.verdict() == Verdict.AC && !judgement.points().isFull());
    }

    Score points() {
      return score != null ? score : Score.ofPassFail(verdict);
    }

    public boolean hasSharedTests() {
      return tests.stream().anyMatch(TestResult.Shown::shared);
    }

    /** As many tests as a page lists. Without scores, the one that failed is the last. */
    public List<TestResult.Shown> lastTests() {
      return tests.subList(Math.max(0, tests.size() - LISTED_TESTS), tests.size());
    }
  }

  /**
   * The failing test. A judge's fault may have no test.
   *
   * @param dialogue what was said on a sample of an interactive problem
   */
  public record Evidence(
      TestFailure failure,
      String testName,
      Blobs.@Nullable Excerpt input,
      @Nullable Interaction dialogue) {}

  /**
   * A verdict that was replaced.
   *
   * @param testsChanged false where an admin only had it judged again
   */
  public record EarlierVerdict(
      Verdict verdict,
      @Nullable Score score,
      int revision,
      Instant replacedAt,
      boolean testsChanged) {}

  /** The lines of the source that an error or a crash points at. */
  public List<SourceMark> marks() {
    return outcome == null ? List.of() : outcome.marks();
  }

  /** Its place in the queue, while it waits for its first verdict. */
  public @Nullable QueueTicket ticket() {
    return status == Submission.Status.QUEUED && outcome == null
        ? new QueueTicket(JudgeTask.FIRST, id)
        : null;
  }

  public boolean done() {
    return status == Submission.Status.DONE;
  }
}
