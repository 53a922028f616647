package dev.simpan.server.publishing;

import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Copies and deletes whole problems. */
@Singleton
@Transactional
public class ProblemLifecycle {
  /** In an order that the foreign keys allow. */
  private static final List<String> OF_A_REVISION =
      List.of("run", "study", "publication", "upload", "draft");

  private final Drafts drafts;
  private final DraftStore store;
  private final Publisher publisher;
  private final RevisionContents contents;
  private final Blobs blobs;
  private final Sql sql;
  private final CourseAccess courses;

  ProblemLifecycle(
      Drafts drafts,
      DraftStore store,
      Publisher publisher,
      RevisionContents contents,
      Blobs blobs,
      Sql sql,
      CourseAccess courses) {
    this.drafts = drafts;
    this.store = store;
    this.publisher = publisher;
    this.contents = contents;
    this.blobs = blobs;
    this.sql = sql;
    this.courses = courses;
  }

  /** The copy starts hidden, with what is published and what is being edited, and no history. */
  public void copy(Viewer author, String slug, String newSlug) {
    ProblemEntity original = ProblemEntity.named(slug).locked();
    String course =
        courses.changeableOwners(author, original.id).stream()
            .findFirst()
            .map(Course::slug)
            .orElse("");
    ProblemEntity copy = drafts.create(author, newSlug, new Placement(course, Optional.of(false)));
    if (original.publishedId != null) {
      Revision revision = store.add(author.id(), copy, new PackageChange.Copy(slug));
      contents.write(revision, contents.of(original.publishedId));
      Draft.get(revision.id).checked = true;
      publisher.switchTo(revision, author.id());
    }
    int edits =
        sql.execute(
            "insert into edit (problem_id, part, hash, base) select ?, part, hash, base from edit where problem_id = ? order by id",
            copy.id,
            original.id);
    if (original.publishedId == null && edits == 0) {
      throw Refusal.conflict("revision.nothing-published", slug);
    }
  }

  public boolean hasSubmissions(long problemId) {
    return sql.first("select from submission where problem_id = ? limit 1", row -> true, problemId)
        .isPresent();
  }

  /** Refuses a problem that anyone has submitted to, or that is assigned. */
  public void delete(String slug) {
    ProblemEntity problem = ProblemEntity.named(slug).locked();
    // A stronger lock than the one above, which a submission that is being stored waits for too.
    sql.list("select from problem where id = ? for update", row -> true, problem.id);
    if (hasSubmissions(problem.id)) {
      throw Refusal.conflict("revision.has-submissions");
    }
    if (sql.number("select count(*) from assignment_problem where problem_id = ?", problem.id)
        > 0) {
      throw Refusal.conflict("revision.is-assigned");
    }
    List<Revision> revisions = Revision.list("problemId", problem.id);
    for (Revision revision : revisions) {
      if (revision.status == Revision.Status.CHECKING) {
        throw Refusal.conflict("revision.still-checking", revision.number);
      }
    }
    if (revisions.stream().anyMatch(revision -> revision.authorId == null)) {
      sql.execute("insert into deleted_bundle values (?) on conflict do nothing", slug);
    }
    var hashes =
        new ArrayList<>(
            sql.list(
                """
        select hash from upload join revision on revision.id = revision_id where problem_id = ?
        union select hash from edit where problem_id = ? and hash is not null
        """,
                row -> row.getString(1),
                problem.id,
                problem.id));
    revisions.forEach(revision -> hashes.addAll(contents.erase(revision)));
    Revision.flush();
    Revision.getEntityManager().clear();
    for (String table : OF_A_REVISION) {
      sql.execute(
          "delete from "
              + table
              + " where revision_id in (select id from revision where problem_id = ?)",
          problem.id);
    }
    sql.execute(
        "update problem set published_id = null, last_shown_id = null where id = ?", problem.id);
    for (String table : List.of("edit", "editor_job", "revision")) {
      sql.execute("delete from " + table + " where problem_id = ?", problem.id);
    }
    sql.execute("delete from problem where id = ?", problem.id);
    blobs.release(hashes);
  }
}
