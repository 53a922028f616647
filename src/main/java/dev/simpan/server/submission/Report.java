package dev.simpan.server.submission;

import dev.simpan.core.judge.Failure;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Mark;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.queue.Ticket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission as one viewer may see it. What it says of a hidden test beyond a verdict, a time and
 * a memory figure is in {@code evidence}, which only an admin gets.
 *
 * @param history its earlier verdicts, the latest first
 */
public record Report(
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

  /** The part of a judgement that anyone may see. */
  public record Outcome(
      Verdict verdict,
      int timeMs,
      long memoryKiB,
      List<TestResult> tests,
      List<Message> notes,
      String compilerOutput,
      List<Mark> marks,
      String toolchain) {
    private static final int LISTED_TESTS = 500;

    static Outcome of(Judgement judgement) {
      return new Outcome(
          judgement.verdict(),
          judgement.timeMs(),
          judgement.memoryKiB(),
          judgement.tests(),
          judgement.notes(),
          judgement.compilerOutput(),
          judgement.marks(),
          judgement.toolchain());
    }

    /** As many tests as a page lists. The one that failed is the last. */
    public List<TestResult> lastTests() {
      return tests.subList(Math.max(0, tests.size() - LISTED_TESTS), tests.size());
    }
  }

  /** The failing test. A judge's fault may have no test. */
  public record Evidence(Failure failure, String testName, Blobs.@Nullable Excerpt input) {}

  /**
   * A verdict that was replaced.
   *
   * @param testsChanged false where an admin only had it judged again
   */
  public record EarlierVerdict(
      Verdict verdict, int revision, Instant replacedAt, boolean testsChanged) {}

  /** The lines of the source that an error or a crash points at. */
  public List<Mark> marks() {
    return outcome == null ? List.of() : outcome.marks();
  }

  /** Its place in the queue, while it waits for its first verdict. */
  public @Nullable Ticket ticket() {
    return status == Submission.Status.QUEUED && outcome == null
        ? new Ticket(Judging.FIRST, id)
        : null;
  }

  public boolean done() {
    return status == Submission.Status.DONE;
  }
}
