package dev.simpan.server.publishing;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.Seat;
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
  private final ProblemAccess access;
  private final CourseAccess courses;

  Drafts(
      Uploads uploads,
      TaskQueue queue,
      Sql sql,
      DraftStore store,
      ProblemPolicies policies,
      ProblemAccess access,
      CourseAccess courses) {
    this.uploads = uploads;
    this.queue = queue;
    this.sql = sql;
    this.store = store;
    this.policies = policies;
    this.access = access;
    this.courses = courses;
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
      Placement placement,
      boolean oneOfMany) {
    ProblemEntity problem = place(author, slug, placement);
    Optional<Boolean> visible = placement.visible();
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
  public ProblemEntity create(Viewer author, String slug, Placement placement) {
    ProblemEntity problem = place(author, slug, placement).locked();
    if (isInUse(problem)) {
      throw Refusal.conflict("revision.slug-in-use", slug);
    }
    policies.change(slug, new PolicyChange(placement.visible().orElse(true), null, null));
    return problem;
  }

  /** As {@link #create}, with a first revision. */
  public int beginNew(
      Viewer author,
      String slug,
      PackageChange change,
      List<Form.FilePart> files,
      Placement placement) {
    List<Upload> stored = uploads.store(files);
    return begin(author.id(), create(author, slug, placement), change, stored).number;
  }

  /** Refuses a slug that is another's, before any of several problems is begun. */
  public void requireFreeOrOwn(Viewer author, String slug) {
    if (ProblemEntity.count("slug", slug) > 0 && !access.mayManage(author, slug)) {
      throw Refusal.forbidden("access.slug-taken", slug);
    }
  }

  /** The problem with this slug, which is made if there is none, and given to the course. */
  private ProblemEntity place(Viewer author, String slug, Placement placement) {
    Optional<Seat> owner =
        Optional.of(placement.course())
            .filter(course -> !course.isEmpty())
            .map(course -> courses.toChange(author, course));
    if (!insert(slug)) {
      requireFreeOrOwn(author, slug);
    } else if (owner.isEmpty() && !access.managesAll(author)) {
      throw Refusal.forbidden("access.name-a-course");
    }
    ProblemEntity problem = ProblemEntity.named(slug);
    if (owner.isPresent()) {
      String give = "insert into course_problem values (?, ?) on conflict do nothing";
      // Its teachers would get the hidden tests and all past submissions by a slip in a form.
      if (sql.execute(give, owner.get().course().id(), problem.id) > 0 && isInUse(problem)) {
        throw Refusal.conflict("access.other-owner", slug);
      }
    }
    return problem;
  }

  private boolean isInUse(ProblemEntity problem) {
    return sql.first(
            "select from problem where id = ? and " + ProblemEntity.IN_USE, row -> true, problem.id)
        .isPresent();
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
    insert(slug);
    return ProblemEntity.named(slug);
  }

  /** False if it exists. */
  private boolean insert(String slug) {
    requireSlug(slug);
    return sql.execute("insert into problem (slug) values (?) on conflict do nothing", slug) > 0;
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
