package dev.simpan.server.publishing;

import dev.simpan.core.text.Message;
import dev.simpan.server.account.Account;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.web.Listing;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads problems and their revisions for admins, drafts and rejected ones included. */
@Singleton
@Transactional
public class Revisions {
  private final Contents contents;
  private final VerdictChanges verdictChanges;
  private final Sql sql;

  Revisions(Contents contents, VerdictChanges verdictChanges, Sql sql) {
    this.contents = contents;
    this.verdictChanges = verdictChanges;
    this.sql = sql;
  }

  /** A line of the admin's list of problems. Its revision is 0 until one is published. */
  public record ProblemItem(
      String slug, Title title, int revision, int testCount, boolean visible, long drafts) {}

  /** A line of a problem's history. */
  public record Item(
      int number,
      Revision.Status status,
      boolean current,
      Message summary,
      @Nullable String author,
      Instant createdAt) {}

  /** One time that a revision was published. */
  public record Publication(@Nullable String admin, Instant at) {}

  List<ProblemItem> problems() {
    return sql.list(
        """
        select slug, coalesce(title_en, slug) as title_en, coalesce(title_ko, slug) as title_ko,
          number, test_count, visible,
          (select count(*) from revision where problem_id = problem.id and status = 'DRAFT') as drafts
        from problem left join revision on revision.id = published_id
        -- Leaves out one of which there are only rejected imports.
        where exists (select from revision any_of where any_of.problem_id = problem.id
          and (any_of.status <> 'REJECTED' or any_of.author_id is null))
        order by slug
        """,
        row ->
            new ProblemItem(
                row.getString("slug"),
                Title.read(row),
                row.getInt("number"),
                row.getInt("test_count"),
                row.getBoolean("visible"),
                row.getLong("drafts")));
  }

  CatalogEntry problem(String slug) {
    return CatalogEntry.named(slug);
  }

  Listing<Item> history(CatalogEntry problem, @Nullable String cursor) {
    var items =
        sql.list(
            """
            select r.id, r.number, r.status, r.created_at, d.change, a.username
            from revision r join draft d on d.revision_id = r.id
              left join account a on a.id = r.author_id
            where r.problem_id = ? and r.number < ? order by r.number desc limit ?
            """,
            row ->
                new Item(
                    row.getInt("number"),
                    Revision.Status.valueOf(row.getString("status")),
                    Objects.equals(problem.publishedId, row.getLong("id")),
                    StoredJson.read(row.getString("change"), Change.class).summary(),
                    row.getString("username"),
                    row.getTimestamp("created_at").toInstant()),
            problem.id,
            Listing.below(cursor),
            Listing.FETCH_SIZE);
    return Listing.of(items, Item::number);
  }

  List<Publication> publications(long revisionId) {
    return sql.list(
        """
        select a.username, p.created_at from publication p left join account a on a.id = p.account_id
        where p.revision_id = ? order by p.id
        """,
        row -> new Publication(row.getString(1), row.getTimestamp(2).toInstant()),
        revisionId);
  }

  long id(String slug, int number) {
    return Revision.numbered(slug, number).id;
  }

  Content content(String slug, int number) {
    return contents.of(id(slug, number));
  }

  RevisionReport report(long revisionId) {
    Revision revision = Revision.get(revisionId);
    Draft draft = Draft.get(revisionId);
    CatalogEntry problem = CatalogEntry.get(revision.problemId);
    boolean current = Objects.equals(problem.publishedId, revisionId);
    boolean earlier = revision.status == Revision.Status.PUBLISHED && !current;
    Long baseId = earlier ? problem.publishedId : draft.baseId;
    return new RevisionReport(
        revisionId,
        problem.slug,
        revision.number,
        revision.status,
        revision.authorId == null ? null : Account.<Account>findById(revision.authorId).username,
        revision.createdAt,
        draft.asked(),
        current,
        revision.status == Revision.Status.DRAFT && draft.overtaken(problem),
        draft.stage(),
        draft.found(),
        draft.exampleVerdicts(),
        revision.hasContent() ? contents.of(revisionId) : null,
        baseId == null ? null : contents.of(baseId),
        verdictChanges.of(revisionId));
  }
}
