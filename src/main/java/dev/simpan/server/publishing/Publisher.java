package dev.simpan.server.publishing;

import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.ProblemPolicies;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.LegacySwitch;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.VerdictStore;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The last stage of a change: it publishes a draft, or an earlier revision, with its verdicts. */
@Singleton
@Transactional
public class Publisher {
  private final VerdictStore verdictStore;
  private final Uploads uploads;
  private final Notifications notifications;
  private final Sql sql;
  private final Catalog catalog;
  private final Event<RevisionPublished> publications;
  private final ProblemPolicies policies;

  Publisher(
      VerdictStore verdictStore,
      Uploads uploads,
      Notifications notifications,
      Sql sql,
      Catalog catalog,
      Event<RevisionPublished> publications,
      ProblemPolicies policies) {
    this.verdictStore = verdictStore;
    this.uploads = uploads;
    this.notifications = notifications;
    this.sql = sql;
    this.catalog = catalog;
    this.publications = publications;
    this.policies = policies;
  }

  /**
   * For a page, which tells what publishing would change only until another revision is published.
   */
  public void publish(Viewer admin, String slug, int number, int publicationsShown) {
    Revision revision = Revision.numbered(slug, number).locked();
    ProblemEntity problem = ProblemEntity.get(revision.problemId);
    if (revision.status == Revision.Status.PUBLISHED
        && problem.publications != publicationsShown
        && !Objects.equals(problem.publishedId, revision.id)) {
      throw Refusal.conflict("revision.moved-on");
    }
    publish(admin, slug, number);
  }

  public void publish(Viewer admin, String slug, int number) {
    Revision revision = Revision.numbered(slug, number).locked();
    ProblemEntity problem = ProblemEntity.get(revision.problemId);
    switch (revision.status) {
      case CHECKING -> throw Refusal.conflict("revision.still-checking", number);
      case REJECTED -> throw Refusal.conflict("revision.was-rejected", number);
      case DRAFT -> {
        if (Draft.get(revision.id).overtaken(problem)) {
          throw Refusal.conflict("revision.overtaken", number);
        }
      }
      case PUBLISHED -> {}
    }
    if (!Objects.equals(problem.publishedId, revision.id)) {
      switchTo(revision, admin.id());
    }
  }

  /**
   * Publishes a revision that has just passed its check, if it can surprise nobody. The caller
   * holds the problem's lock.
   */
  boolean publishIfHarmless(Revision revision, Draft draft) {
    ProblemEntity problem = ProblemEntity.get(revision.problemId);
    Change change = draft.asked();
    if (draft.overtaken(problem)
        || !(change instanceof LegacySwitch || isHarmlessBundle(revision))) {
      return false;
    }
    if (change instanceof LegacySwitch legacy) {
      policies.change(problem.slug, legacy.policy());
    }
    switchTo(revision, revision.authorId);
    return true;
  }

  /** An upgrade may change no verdict, and undo nothing that an admin has published. */
  private boolean isHarmlessBundle(Revision revision) {
    return revision.authorId == null
        && sql.first(
                """
                select from problem join revision published on published.id = published_id
                where problem.id = ? and (
                  exists (select from revision where problem_id = problem.id
                    and author_id is not null and status = 'PUBLISHED')
                  or published.grading_key <> ?
                    and exists (select from submission where problem_id = problem.id))
                """,
                row -> true,
                revision.problemId,
                revision.gradingKey)
            .isEmpty();
  }

  /** The account is null for a bundled problem. */
  void switchTo(Revision revision, @Nullable Long accountId) {
    ProblemEntity problem = ProblemEntity.get(revision.problemId);
    boolean fromTheEditor =
        revision.status != Revision.Status.PUBLISHED
            && Draft.get(revision.id).asked() instanceof PartChange.Edit;
    boolean testsChanged =
        problem.publishedId != null
            && !Revision.get(problem.publishedId).gradingKey.equals(revision.gradingKey);
    problem.publishedId = revision.id;
    problem.publications++;
    revision.status = Revision.Status.PUBLISHED;
    Revision.flush();
    sql.execute(
        "insert into publication (revision_id, account_id) values (?, ?)", revision.id, accountId);
    verdictStore.follow(revision);
    publications.fire(
        new RevisionPublished(
            catalog.published(problem).orElseThrow(), accountId, testsChanged, fromTheEditor));
    uploads.release(revision.id);
    notifications.send(Draft.topic(revision.id));
  }
}
