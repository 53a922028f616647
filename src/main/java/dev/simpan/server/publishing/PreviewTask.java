package dev.simpan.server.publishing;

import dev.simpan.core.explain.TestScreening;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.parts.TestDiff;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.ProgressThrottle;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.submission.JudgedRevision;
import dev.simpan.server.submission.RevisionJudge;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * The third stage of a change: it finds out what a checked revision would do, to each submission's
 * verdict, and to the problem's own accepted solutions. Its judgements are kept, so that publishing
 * only has to adopt them.
 */
@Singleton
class PreviewTask implements Task {
  static final TaskType TYPE = new TaskType("preview", Lane.UPKEEP, 30);

  /** After this long it goes to the back of the queue, so that other admins' work gets a turn. */
  private static final Duration TURN = Duration.ofSeconds(3);

  private final DraftStore store;
  private final VerdictChanges changes;
  private final RevisionJudge revisionJudge;
  private final RevisionContents contents;
  private final PackageCache packages;

  PreviewTask(
      DraftStore store,
      VerdictChanges changes,
      RevisionJudge revisionJudge,
      RevisionContents contents,
      PackageCache packages) {
    this.store = store;
    this.changes = changes;
    this.revisionJudge = revisionJudge;
    this.contents = contents;
    this.packages = packages;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long revisionId, JudgeCore core) throws IOException, InterruptedException {
    Draft draft = store.underway(revisionId).orElse(null);
    if (draft == null) {
      return Next.DONE;
    }
    RevisionContent content = contents.of(revisionId);
    var turnEnds = Instant.now().plus(TURN);
    var throttle = new ProgressThrottle();
    VerdictChanges.Pending next;
    while ((next = changes.next(revisionId).orElse(null)) != null) {
      if (Instant.now().isAfter(turnEnds)) {
        return Next.AGAIN;
      }
      if (throttle.due()) {
        store.report(revisionId, changes.stage(revisionId));
      }
      var after =
          new JudgedRevision(
              revisionJudge.regrade(core, next.source(), next.current(), content), content);
      changes.store(revisionId, next, after);
    }
    offer(revisionId, warningsOfAcceptedSolutions(draft, content, core));
    return Next.DONE;
  }

  @Override
  public void giveUp(long revisionId) {
    offer(revisionId, DraftStore.error("revision.preview-incomplete").errors());
  }

  /** Leaves the draft to an admin, who may hand it to {@code Publisher}. */
  @Transactional
  void offer(long revisionId, List<Fault> moreWarnings) {
    Revision revision = store.lock(revisionId);
    if (revision.status == Revision.Status.CHECKING) {
      revision.status = Revision.Status.DRAFT;
      Draft draft = Draft.get(revisionId);
      var warnings = Stream.concat(draft.found().warnings().stream(), moreWarnings.stream());
      draft.keep(new Findings(List.of(), warnings.distinct().toList()));
    }
  }

  /** A whole package has had its example submissions judged in its check. */
  private List<Fault> warningsOfAcceptedSolutions(
      Draft draft, RevisionContent content, JudgeCore core)
      throws IOException, InterruptedException {
    if (draft.baseId == null || draft.asked() instanceof PackageChange) {
      return List.of();
    }
    RevisionContent base = contents.of(draft.baseId);
    var untried =
        base.settings().limits().equals(content.settings().limits())
            ? TestDiff.between(base.tests(), content.tests()).withNewData()
            : content.tests();
    if (untried.isEmpty()) {
      return List.of();
    }
    var progress = store.progressOf(draft.revisionId);
    Problem doubtful =
        new TestScreening(core).doubtful(packages.problem(content, untried), progress);
    return core.verifier().checkAccepted(doubtful, progress).warnings();
  }
}
