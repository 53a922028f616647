package dev.simpan.server.publishing;

import dev.simpan.server.catalog.PolicyChange;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.ProblemPolicies;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.change.Upload;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first stage of a change: it begins a revision from the published one, for {@link CheckTask}.
 */
@Singleton
@Transactional
public class Drafts {
  private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

  /** Hundreds of problems in one upload wait behind all other upkeep. */
  private static final int BATCH_DEMOTION = 100;

  private final Uploads uploads;
  private final TaskQueue queue;
  private final Sql sql;
  private final DraftStore store;
  private final ProblemPolicies policies;

  Drafts(Uploads uploads, TaskQueue queue, Sql sql, DraftStore store, ProblemPolicies policies) {
    this.uploads = uploads;
    this.queue = queue;
    this.sql = sql;
    this.store = store;
    this.policies = policies;
  }

  /** Gives the new revision's number. */
  public int begin(Viewer author, String slug, Change change, List<Form.FilePart> files) {
    return begin(author.id(), existing(slug), change, uploads.store(files)).number;
  }

  /** The same for a whole package. A problem that has never been published takes the visibility. */
  public int beginPackage(
      Viewer author,
      String slug,
      PackageChange change,
      List<Form.FilePart> files,
      Optional<Boolean> visible,
      boolean oneOfMany) {
    ProblemEntity problem = findOrCreate(slug);
    List<Upload> stored = uploads.store(files);
    if (visible.isPresent() && problem.locked().publishedId == null) {
      policies.change(slug, new PolicyChange(visible.get(), null, null));
    }
    return begin(author.id(), problem, change, stored, oneOfMany ? BATCH_DEMOTION : 0).number;
  }

  public void discard(String slug, int number) {
    Revision revision = store.lock(Revision.numbered(slug, number).id);
    if (revision.status == Revision.Status.PUBLISHED) {
      throw Refusal.conflict("revision.not-a-draft", number);
    }
    if (revision.status != Revision.Status.REJECTED) {
      store.reject(revision, DraftStore.error(Draft.DISCARDED));
    }
  }

  /**
   * Begins a revision with an overtaken draft's change, on what is published now. It ends that
   * draft.
   */
  public int beginAgain(Viewer author, String slug, int number) {
    Revision overtaken = store.lock(Revision.numbered(slug, number).id);
    if (overtaken.status != Revision.Status.DRAFT) {
      throw Refusal.conflict("revision.not-a-draft", number);
    }
    int again =
        begin(
                author.id(),
                ProblemEntity.named(slug),
                Draft.get(overtaken.id).asked(),
                uploads.of(overtaken.id))
            .number;
    store.reject(overtaken, DraftStore.error(Draft.REPLACED, again));
    return again;
  }

  /** Begins a revision of the editor's work, in place of any earlier one that waits. */
  public int beginEdit(
      Viewer author, ProblemEntity problem, PartChange.Edit edit, List<Upload> parts) {
    withdrawEdit(problem.locked().id);
    return begin(author.id(), problem, edit, parts).number;
  }

  /** Ends the waiting revision of the editor's work, which has gone on. The problem is locked. */
  public void withdrawEdit(long problemId) {
    List<Revision> waiting =
        Revision.list(
            "problemId = ?1 and status in (?2, ?3)",
            problemId,
            Revision.Status.CHECKING,
            Revision.Status.DRAFT);
    for (Revision revision : waiting) {
      if (Draft.get(revision.id).asked() instanceof PartChange.Edit) {
        store.reject(store.lock(revision.id), DraftStore.error(Draft.EDITED_SINCE));
      }
    }
  }

  /** A problem with nothing in it yet. Refuses a slug that is in use. */
  public ProblemEntity create(String slug, boolean visible) {
    ProblemEntity problem = findOrCreate(slug).locked();
    if (sql.first(
            "select from problem where id = ? and " + ProblemEntity.IN_USE, row -> true, problem.id)
        .isPresent()) {
      throw Refusal.conflict("revision.slug-in-use", slug);
    }
    policies.change(slug, new PolicyChange(visible, null, null));
    return problem;
  }

  /** As {@link #create}, with a first revision. */
  public int beginNew(
      Viewer author,
      String slug,
      PackageChange change,
      List<Form.FilePart> files,
      boolean visible) {
    List<Upload> stored = uploads.store(files);
    return begin(author.id(), create(slug, visible), change, stored).number;
  }

  /** The author is null for a bundled problem. */
  Revision begin(
      @Nullable Long authorId, ProblemEntity problem, Change change, List<Upload> files) {
    return begin(authorId, problem, change, files, 0);
  }

  private Revision begin(
      @Nullable Long authorId,
      ProblemEntity problem,
      Change change,
      List<Upload> files,
      long demotion) {
    Revision revision = store.add(authorId, problem, change);
    uploads.attach(revision.id, files);
    queue.add(CheckTask.TYPE, List.of(revision.id), demotion);
    return revision;
  }

  ProblemEntity findOrCreate(String slug) {
    requireSlug(slug);
    sql.execute("insert into problem (slug) values (?) on conflict do nothing", slug);
    return ProblemEntity.named(slug);
  }

  public static void requireSlug(String slug) {
    if (!SLUG.matcher(slug).matches()) {
      throw Refusal.invalid("revision.bad-slug");
    }
  }

  /** Keeps a form that shows old values from quietly undoing what another admin published. */
  public static void requireUnchanged(ProblemEntity problem, String publicationsShown) {
    if (!publicationsShown.equals(Integer.toString(problem.publications))) {
      throw Refusal.conflict("revision.changed-meanwhile");
    }
  }

  private static ProblemEntity existing(String slug) {
    ProblemEntity problem = ProblemEntity.named(slug);
    if (problem.publishedId == null) {
      throw Refusal.conflict("revision.nothing-published", slug);
    }
    return problem;
  }
}
