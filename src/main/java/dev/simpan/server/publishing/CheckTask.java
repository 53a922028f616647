package dev.simpan.server.publishing;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.change.ChangeContext;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Home;
import dev.simpan.server.parts.PartCheck;
import dev.simpan.server.parts.TestlibCopy;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.queue.TaskType;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.util.Optional;

/**
 * The second stage of a change: it applies the change. One error rejects it whole. Otherwise {@link
 * PreviewTask} follows, unless nobody has to review it.
 */
@Singleton
class CheckTask implements Task {
  static final TaskType TYPE = new TaskType("check-revision", Lane.UPKEEP, 40);

  private final DraftStore store;
  private final Uploads uploads;
  private final RevisionContents contents;
  private final PackageCache packages;
  private final Blobs blobs;
  private final PartCheck partCheck;
  private final TestlibCopy testlib;
  private final Home home;
  private final TaskQueue queue;
  private final Publisher publisher;

  CheckTask(
      DraftStore store,
      Uploads uploads,
      RevisionContents contents,
      PackageCache packages,
      Blobs blobs,
      PartCheck partCheck,
      TestlibCopy testlib,
      Home home,
      TaskQueue queue,
      Publisher publisher) {
    this.store = store;
    this.uploads = uploads;
    this.contents = contents;
    this.packages = packages;
    this.blobs = blobs;
    this.partCheck = partCheck;
    this.testlib = testlib;
    this.home = home;
    this.queue = queue;
    this.publisher = publisher;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long revisionId, JudgeCore core) throws IOException, InterruptedException {
    Draft draft = store.underway(revisionId).filter(found -> !found.checked).orElse(null);
    if (draft == null) {
      return Next.DONE;
    }
    Optional<RevisionContent> base = Optional.ofNullable(draft.baseId).map(contents::of);
    try (var scratch = home.newScratch()) {
      var context =
          new ChangeContext(
              core,
              packages,
              blobs,
              partCheck,
              testlib,
              base,
              uploads.of(revisionId),
              scratch.path(),
              store.progressOf(revisionId));
      Optional<RevisionContent> content = draft.asked().apply(context);
      content.ifPresent(changed -> requireBounded(changed, base, context));
      if (context.sound()) {
        pass(revisionId, content.orElseThrow(), context);
      } else {
        reject(revisionId, context.findings());
      }
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long revisionId) {
    reject(revisionId, DraftStore.error("revision.given-up"));
  }

  @Transactional
  void pass(long revisionId, RevisionContent content, ChangeContext context) {
    // Before the lock, because verdicts wait for that and this can take long.
    blobs.store(context.newFiles());
    Revision revision = store.lock(revisionId);
    Draft draft = Draft.get(revisionId);
    if (revision.status != Revision.Status.CHECKING || draft.checked) {
      QuarkusTransaction.setRollbackOnly();
      return;
    }
    contents.write(revision, content);
    draft.checked = true;
    draft.keep(context.findings());
    draft.examples = StoredExamples.FORMAT.write(context.examples());
    if (publisher.publishIfHarmless(revision, draft)) {
      return;
    }
    if (draft.baseId == null) {
      // A new problem has no submissions, and its examples were judged in the check.
      revision.status = Revision.Status.DRAFT;
    } else {
      queue.add(PreviewTask.TYPE, revisionId);
    }
  }

  @Transactional
  void reject(long revisionId, Findings findings) {
    Revision revision = store.lock(revisionId);
    if (revision.status == Revision.Status.CHECKING && !revision.hasContent()) {
      store.reject(revision, findings);
    }
  }

  /** A problem that is over a bound already can still be edited, as long as it does not grow. */
  private static void requireBounded(
      RevisionContent content, Optional<RevisionContent> base, ChangeContext context) {
    int tests = content.tests().size();
    if (tests
        > Math.max(RevisionContent.MAX_TESTS, base.map(old -> old.tests().size()).orElse(0))) {
      context.reject("revision.too-many-tests", RevisionContent.MAX_TESTS, tests);
    } else if (content.weight()
        > Math.max(
            (long) RevisionContent.MAX_MEBIBYTES << 20,
            base.map(RevisionContent::weight).orElse(0L))) {
      context.reject("revision.too-heavy", RevisionContent.MAX_MEBIBYTES);
    }
  }
}
