package dev.simpan.server.publishing;

import dev.simpan.core.explain.Screening;
import dev.simpan.core.judge.Referee;
import dev.simpan.core.problem.Fault;
import dev.simpan.core.problem.Problem;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Pace;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.submission.Graded;
import dev.simpan.server.submission.Grader;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Finds out what a checked revision would do: to each submission's verdict, and to the problem's
 * own accepted solutions. Its judgements are kept, so that publishing only has to adopt them.
 */
@Singleton
class Preview implements Task {
  static final TaskType TYPE = new TaskType("preview", Lane.UPKEEP, 30);

  /** After this long it goes to the back of the queue, so that other admins' work gets a turn. */
  private static final Duration TURN = Duration.ofSeconds(3);

  private final Stages stages;
  private final VerdictChanges changes;
  private final Grader grader;
  private final Contents contents;
  private final PackageCache packages;

  Preview(
      Stages stages,
      VerdictChanges changes,
      Grader grader,
      Contents contents,
      PackageCache packages) {
    this.stages = stages;
    this.changes = changes;
    this.grader = grader;
    this.contents = contents;
    this.packages = packages;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long revisionId, Referee referee) throws IOException, InterruptedException {
    Draft draft = stages.underway(revisionId).orElse(null);
    if (draft == null) {
      return Next.DONE;
    }
    Content content = contents.of(revisionId);
    var turnEnds = Instant.now().plus(TURN);
    var pace = new Pace();
    VerdictChanges.Subject next;
    while ((next = changes.next(revisionId).orElse(null)) != null) {
      if (Instant.now().isAfter(turnEnds)) {
        return Next.AGAIN;
      }
      if (pace.due()) {
        stages.report(revisionId, changes.stage(revisionId));
      }
      var after =
          new Graded(grader.regrade(referee, next.source(), next.current(), content), content);
      changes.store(revisionId, next, after);
    }
    stages.offer(revisionId, warningsOfAcceptedSolutions(draft, content, referee));
    return Next.DONE;
  }

  @Override
  public void giveUp(long revisionId) {
    stages.offer(revisionId, Stages.error("revision.preview-incomplete").errors());
  }

  /** A whole package has had its example submissions judged in its check. */
  private List<Fault> warningsOfAcceptedSolutions(Draft draft, Content content, Referee referee)
      throws IOException, InterruptedException {
    if (draft.baseId == null || draft.asked() instanceof PackageChange) {
      return List.of();
    }
    Content base = contents.of(draft.baseId);
    var untried =
        base.profile().limits().equals(content.profile().limits())
            ? TestDiff.between(base.tests(), content.tests()).withNewData()
            : content.tests();
    if (untried.isEmpty()) {
      return List.of();
    }
    var progress = stages.progressOf(draft.revisionId);
    Problem doubtful =
        new Screening(referee).doubtful(packages.problem(content, untried), progress);
    return referee.verifier().checkAccepted(doubtful, progress).warnings();
  }
}
