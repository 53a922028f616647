package dev.simpan.server.publishing;

import dev.simpan.core.problem.Fault;
import dev.simpan.core.problem.Findings;
import dev.simpan.core.problem.Progress;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.queue.Pace;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Refusal;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Moves a revision from its check through its preview to a draft, or to its rejection. Each step
 * takes the problem's lock and does nothing if the revision has moved on.
 */
@Singleton
@Transactional
public class Stages {
  private final Contents contents;
  private final Blobs blobs;
  private final Uploads uploads;
  private final Publisher publisher;
  private final TaskQueue queue;
  private final Signals signals;
  private final Sql sql;

  Stages(
      Contents contents,
      Blobs blobs,
      Uploads uploads,
      Publisher publisher,
      TaskQueue queue,
      Signals signals,
      Sql sql) {
    this.contents = contents;
    this.blobs = blobs;
    this.uploads = uploads;
    this.publisher = publisher;
    this.queue = queue;
    this.signals = signals;
    this.sql = sql;
  }

  static Findings error(String key) {
    return new Findings(List.of(new Fault("", 0, Message.of(key))), List.of());
  }

  /** The draft, while its revision is being checked or previewed. */
  Optional<Draft> underway(long revisionId) {
    return Optional.of(Draft.get(revisionId))
        .filter(draft -> Revision.get(revisionId).status == Revision.Status.CHECKING);
  }

  Progress progressOf(long revisionId) {
    var pace = new Pace();
    return (name, done, total) -> {
      if (pace.due()) {
        report(revisionId, new Draft.Stage(name, done, total));
      }
    };
  }

  void report(long revisionId, Draft.Stage stage) {
    sql.execute(
        "update draft set progress = ? where revision_id = ?", StoredJson.write(stage), revisionId);
    signals.send(Draft.topic(revisionId));
  }

  void pass(long revisionId, Content content, Workbench bench) {
    // Before the lock, because verdicts wait for that and this can take long.
    blobs.store(bench.newFiles());
    Revision revision = lock(revisionId);
    Draft draft = Draft.get(revisionId);
    if (revision.status != Revision.Status.CHECKING || draft.checked) {
      QuarkusTransaction.setRollbackOnly();
      return;
    }
    contents.write(revision, content);
    draft.checked = true;
    draft.keep(bench.findings());
    draft.examples = StoredJson.write(bench.examples());
    if (needsNoReview(draft, revision)) {
      revision.status = Revision.Status.DRAFT;
      publisher.publish(revision.authorId, revision);
    } else if (draft.baseId == null) {
      // A new problem has no submissions, and its examples were judged in the check.
      revision.status = Revision.Status.DRAFT;
    } else {
      queue.add(Preview.TYPE, revisionId);
    }
  }

  /** Ends the preview. */
  void offer(long revisionId, List<Fault> moreWarnings) {
    Revision revision = lock(revisionId);
    if (revision.status == Revision.Status.CHECKING) {
      revision.status = Revision.Status.DRAFT;
      Draft draft = Draft.get(revisionId);
      var warnings = Stream.concat(draft.found().warnings().stream(), moreWarnings.stream());
      draft.keep(new Findings(List.of(), warnings.toList()));
    }
  }

  void reject(long revisionId, Findings findings) {
    Revision revision = lock(revisionId);
    if (revision.status == Revision.Status.CHECKING && !revision.hasContent()) {
      drop(revision, findings);
    }
  }

  void discard(String slug, int number) {
    Revision revision = lock(Revision.numbered(slug, number).id);
    if (revision.status == Revision.Status.PUBLISHED) {
      throw Refusal.conflict("revision.not-a-draft", number);
    }
    if (revision.status != Revision.Status.REJECTED) {
      drop(revision, error("revision.discarded"));
    }
  }

  private void drop(Revision revision, Findings findings) {
    revision.status = Revision.Status.REJECTED;
    Draft.get(revision.id).keep(findings);
    uploads.release(revision.id);
    blobs.release(contents.erase(revision));
  }

  /** A switch changes no verdict, and neither may an upgrade. */
  private boolean needsNoReview(Draft draft, Revision revision) {
    Change change = draft.asked();
    boolean harmlessBundle =
        change instanceof PackageChange.Bundle
            && revision.authorId == null
            && !changedByAnAdmin(revision.problemId)
            && !wouldRejudge(revision);
    boolean isSwitch =
        change instanceof SettingChange.SetVisible || change instanceof SettingChange.SetExplained;
    return (harmlessBundle || isSwitch) && !draft.overtaken(CatalogEntry.get(revision.problemId));
  }

  private static boolean changedByAnAdmin(long problemId) {
    String published = "problemId = ?1 and authorId is not null and status = ?2";
    return Revision.count(published, problemId, Revision.Status.PUBLISHED) > 0;
  }

  private boolean wouldRejudge(Revision revision) {
    return sql.first(
            """
            select from problem join revision published on published.id = published_id
            where problem.id = ? and published.grading_key <> ?
              and exists (select from submission where problem_id = problem.id)
            """,
            row -> true,
            revision.problemId,
            revision.gradingKey)
        .isPresent();
  }

  private Revision lock(long revisionId) {
    signals.send(Draft.topic(revisionId));
    return Revision.get(revisionId).locked();
  }
}
