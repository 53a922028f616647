package dev.simpan.server.authoring;

import dev.simpan.core.text.Message;
import dev.simpan.server.account.Account;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.change.StoredChange;
import dev.simpan.server.database.Sql;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.RollbackPreview;
import dev.simpan.server.stored.StoredFindings;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads problems and their revisions for admins, drafts and rejected ones included. */
@Singleton
@Transactional
public class RevisionReports {
  private static final int LISTED_PUBLICATIONS = 20;

  /** A longer change holds typed texts, and a list reads only one of those at a time. */
  private static final int SHORT_CHANGE_BYTES = 8192;

  private final RevisionContents contents;
  private final Sql sql;

  RevisionReports(RevisionContents contents, Sql sql) {
    this.contents = contents;
    this.sql = sql;
  }

  /** A line of the admin's list of problems. Its revision is 0 until one is published. */
  public record ProblemItem(
      String slug,
      Title title,
      int revision,
      int testCount,
      boolean visible,
      long drafts,
      boolean edited,
      boolean owned) {}

  /** A line of a problem's history. */
  public record Item(
      int number,
      Revision.Status status,
      boolean current,
      boolean withdrawn,
      Message summary,
      @Nullable String author,
      Instant createdAt) {}

  /** One time that a revision was published. */
  public record Publication(@Nullable String admin, Instant at) {}

  /** What a worker is doing, and whether it has ended. */
  record Advance(Draft.Stage stage, boolean settled) {}

  /** Of those that meet a condition on the table {@code problem}. */
  long problemCount(String condition) {
    return sql.number(
        "select count(*) from problem where " + ProblemEntity.IN_USE + " and " + condition);
  }

  List<ProblemItem> problems(String condition, PageRange range) {
    return sql.list(
        """
        select slug, coalesce(title_en, slug) as title_en, coalesce(title_ko, slug) as title_ko,
          number, test_count, visible,
          (select count(*) from revision where problem_id = problem.id and status = 'DRAFT') as drafts,
          exists (select from edit where problem_id = problem.id) as edited,
          problem.id in (select problem_id from course_problem) as owned
        from problem left join revision on revision.id = published_id
        where %s and %s order by slug offset ? limit ?
        """
            .formatted(ProblemEntity.IN_USE, condition),
        row ->
            new ProblemItem(
                row.getString("slug"),
                Title.read(row),
                row.getInt("number"),
                row.getInt("test_count"),
                row.getBoolean("visible"),
                row.getLong("drafts"),
                row.getBoolean("edited"),
                row.getBoolean("owned")),
        range.offset(),
        range.size());
  }

  /** How many parts the editor's working copy has changed. */
  long editCount(ProblemEntity problem) {
    return sql.number("select count(*) from edit where problem_id = ?", problem.id);
  }

  ProblemEntity problem(String slug) {
    return ProblemEntity.named(slug);
  }

  Listing<Item> history(ProblemEntity problem, @Nullable String cursor) {
    var items =
        sql.list(
            """
            select r.id, r.number, r.status, r.created_at, a.username,
              case when octet_length(d.change) <= ? then d.change end as change,
              case when octet_length(d.findings) <= 300 then d.findings end as findings
            from revision r join draft d on d.revision_id = r.id
              left join account a on a.id = r.author_id
            where r.problem_id = ? and r.number < ? order by r.number desc limit ?
            """,
            row ->
                new Item(
                    row.getInt("number"),
                    Revision.Status.valueOf(row.getString("status")),
                    Objects.equals(problem.publishedId, row.getLong("id")),
                    row.getString("findings") != null
                        && Draft.isWithdrawn(StoredFindings.FORMAT.read(row.getString("findings"))),
                    summary(row.getLong("id"), row.getString("change")),
                    row.getString("username"),
                    row.getTimestamp("created_at").toInstant()),
            SHORT_CHANGE_BYTES,
            problem.id,
            Listing.below(cursor),
            Listing.FETCH_SIZE);
    return Listing.of(items, Item::number);
  }

  /** The size of the longest change that {@link #history} may read. */
  long longestChange(ProblemEntity problem) {
    return sql.number(
        """
        select coalesce(max(octet_length(change)), 0)
        from revision join draft on revision_id = id where problem_id = ?
        """,
        problem.id);
  }

  /** The latest ones, in their order. */
  List<Publication> publications(long revisionId) {
    return sql.list(
        """
        select a.username, p.created_at from (
          select * from publication where revision_id = ? order by id desc limit ?
        ) p left join account a on a.id = p.account_id order by p.id
        """,
        row -> new Publication(row.getString(1), row.getTimestamp(2).toInstant()),
        revisionId,
        LISTED_PUBLICATIONS);
  }

  long id(String slug, int number) {
    return Revision.numbered(slug, number).id;
  }

  RevisionContent content(String slug, int number) {
    return contents.of(Revision.numbered(slug, number));
  }

  /** For an earlier revision, that of the preview for publishing it again. */
  Advance advance(long revisionId, RollbackPreview rollback) {
    Revision revision =
        Revision.<Revision>findByIdOptional(revisionId)
            .orElseThrow(() -> Refusal.notFound("web.not-found"));
    boolean current = Objects.equals(ProblemEntity.get(revision.problemId).publishedId, revisionId);
    if (RevisionReport.isEarlier(revision.status, current)) {
      Draft.Stage stage = rollback.follow(revisionId);
      return new Advance(stage, stage.done() == stage.total());
    }
    return sql.first(
            "select progress from draft where revision_id = ?",
            row ->
                new Advance(
                    Draft.Stage.read(row.getString(1)),
                    revision.status != Revision.Status.CHECKING),
            revisionId)
        .orElseThrow();
  }

  /** About how much a {@link #report} and the revision's statement have to read. */
  long storedBytes(long revisionId) {
    return sql.number(
        """
        select octet_length(change) + octet_length(findings) + octet_length(examples)
          + (select 200 * max(test_count) from revision where id in (revision_id, base_id))
          + (select coalesce(max(size), 0) from revision_file file join blob using (hash)
             where file.revision_id = draft.revision_id and path ~ '\\.(md|tex|html)$')
        from draft where revision_id = ?
        """,
        revisionId);
  }

  RevisionReport report(long revisionId) {
    Revision revision = Revision.get(revisionId);
    Draft draft = Draft.get(revisionId);
    ProblemEntity problem = ProblemEntity.get(revision.problemId);
    boolean current = Objects.equals(problem.publishedId, revisionId);
    Long baseId =
        RevisionReport.isEarlier(revision.status, current) ? problem.publishedId : draft.baseId;
    return new RevisionReport(
        revisionId,
        problem.slug,
        revision.number,
        revision.status,
        revision.authorId == null ? null : Account.<Account>findById(revision.authorId).username,
        revision.createdAt,
        draft.asked(),
        current,
        problem.visible,
        problem.publications,
        revision.status == Revision.Status.DRAFT && draft.overtaken(problem),
        draft.stage(),
        draft.found(),
        draft.exampleVerdicts(),
        revision.hasContent() ? contents.of(revisionId) : null,
        baseId == null ? null : contents.of(baseId));
  }

  private Message summary(long revisionId, @Nullable String shortChange) {
    String change =
        shortChange != null
            ? shortChange
            : sql.first(
                    "select change from draft where revision_id = ?",
                    row -> row.getString(1),
                    revisionId)
                .orElseThrow();
    return StoredChange.FORMAT.read(change).summary();
  }
}
