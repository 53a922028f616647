package dev.simpan.server.publishing;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.StoredChange;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.ProgressThrottle;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every stage of a change does to its draft. It calls no stage itself. */
@Singleton
@Transactional
class DraftStore {
  private final RevisionContents contents;
  private final Blobs blobs;
  private final Uploads uploads;
  private final Notifications notifications;
  private final Sql sql;

  DraftStore(
      RevisionContents contents,
      Blobs blobs,
      Uploads uploads,
      Notifications notifications,
      Sql sql) {
    this.contents = contents;
    this.blobs = blobs;
    this.uploads = uploads;
    this.notifications = notifications;
    this.sql = sql;
  }

  /** A new revision on what is published now. The author is null for a bundled problem. */
  @Transactional(Transactional.TxType.MANDATORY)
  Revision add(@Nullable Long authorId, ProblemEntity problem, Change change) {
    var revision = new Revision();
    revision.problemId = problem.locked().id;
    revision.number = (int) Revision.count("problemId", problem.id) + 1;
    revision.authorId = authorId;
    revision.persist();
    var draft = new Draft();
    draft.revisionId = revision.id;
    draft.baseId = problem.publishedId;
    draft.basePublications = problem.publications;
    draft.change = StoredChange.FORMAT.write(change);
    draft.persist();
    return revision;
  }

  /** The draft, while its revision is being checked or previewed. */
  Optional<Draft> underway(long revisionId) {
    return Draft.<Draft>findByIdOptional(revisionId)
        .filter(draft -> Revision.get(revisionId).status == Revision.Status.CHECKING);
  }

  ProgressListener progressOf(long revisionId) {
    var throttle = new ProgressThrottle();
    return (name, done, total) -> {
      if (throttle.due()) {
        report(revisionId, new Draft.Stage(name, done, total));
      }
    };
  }

  void report(long revisionId, Draft.Stage stage) {
    sql.execute(
        "update draft set progress = ? where revision_id = ?",
        StoredStage.FORMAT.write(stage),
        revisionId);
    notifications.send(Draft.topic(revisionId));
  }

  /** Takes the problem's lock, and wakes the revision's page when the transaction ends. */
  @Transactional(Transactional.TxType.MANDATORY)
  Revision lock(long revisionId) {
    notifications.send(Draft.topic(revisionId));
    notifications.send(Draft.ANY_TOPIC);
    return Revision.get(revisionId).locked();
  }

  /** Ends a locked revision, and deletes the files that only it used. */
  @Transactional(Transactional.TxType.MANDATORY)
  void reject(Revision revision, Findings findings) {
    revision.status = Revision.Status.REJECTED;
    Draft.get(revision.id).keep(findings);
    uploads.release(revision.id);
    blobs.release(contents.erase(revision));
  }

  static Findings error(String key, Object... arguments) {
    return new Findings(List.of(new Fault("", 0, Message.of(key, arguments))), List.of());
  }
}
