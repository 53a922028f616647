package dev.simpan.server.authoring;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.database.Sql;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.Placement;
import dev.simpan.server.publishing.Publisher;
import dev.simpan.server.stored.StoredFindings;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The problems that came in one upload, and how far the check of each has come. */
@Singleton
public class ImportBatches {
  private static final int ROWS_PER_PAGE = 250;

  private static final String ITEMS =
      """
      from import_item join revision r on r.id = import_item.revision_id
      join draft on draft.revision_id = r.id join problem on problem.id = r.problem_id
      where batch_id = ? and
      """;

  /** What would change a verdict or a score is left to its own page, which shows that. */
  private static final String SOUND =
      """
      (r.status = 'DRAFT' and base_publications = publications and not %s
        and not exists (select from verdict_change where verdict_change.revision_id = r.id))
      """
          .formatted(Draft.BREAKS_A_PROMISE);

  private final Drafts drafts;
  private final Publisher publisher;
  private final Sql sql;
  private final ProblemAccess access;

  ImportBatches(Drafts drafts, Publisher publisher, Sql sql, ProblemAccess access) {
    this.drafts = drafts;
    this.publisher = publisher;
    this.sql = sql;
    this.access = access;
  }

  /**
   * One problem.
   *
   * @param replaces whether another version was published when it came
   */
  public record Row(
      String name,
      String slug,
      int revision,
      Title title,
      Revision.Status status,
      boolean sound,
      boolean replaces,
      int testCount,
      @Nullable Fault error,
      int warningCount) {
    public String shownName(UiLanguage uiLanguage) {
      return title.text(uiLanguage).isEmpty() ? name : title.text(uiLanguage);
    }
  }

  /** The counts are of all pages. */
  public record Batch(long id, String fileName, Counts counts, Paged<Row> items) {}

  public record Counts(long all, long checked, long sound, long published, long rejected) {
    public boolean settled() {
      return checked == all;
    }
  }

  public record Recent(long id, String fileName) {}

  List<Recent> recent(Viewer viewer) {
    return sql.list(
        "select id, file_name from import_batch b where exists (select %s) order by id desc limit 10"
            .formatted(itemsOf(viewer).replace("batch_id = ?", "batch_id = b.id")),
        row -> new Recent(row.getLong(1), row.getString(2)));
  }

  long open(String fileName) {
    return sql.number("insert into import_batch (file_name) values (?) returning id", fileName);
  }

  @Transactional
  NewRevision begin(
      long batch, Viewer author, String slug, String name, Path source, Placement placement) {
    int number =
        drafts.beginPackage(
            author,
            slug,
            new PackageChange.Import(name),
            List.of(new Form.FilePart("package", name, source, source.toFile().length())),
            placement,
            /* oneOfMany= */ true);
    sql.execute(
        "insert into import_item values (?, ?, ?)",
        Revision.numbered(slug, number).id,
        batch,
        name);
    return new NewRevision(slug, number);
  }

  Batch find(Viewer viewer, long id, int page) {
    String items = itemsOf(viewer);
    String fileName = fileName(viewer, id);
    Counts counts =
        sql.first(
                """
                select count(*), count(*) filter (where r.status <> 'CHECKING'), count(*) filter (where %s),
                  count(*) filter (where r.status = 'PUBLISHED'), count(*) filter (where r.status = 'REJECTED') %s
                """
                    .formatted(SOUND, items),
                row ->
                    new Counts(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getLong(5)),
                id)
            .orElseThrow();
    var range = PageRange.of(page, ROWS_PER_PAGE, counts.all());
    List<Row> rows =
        sql.list(
            """
            select name, slug, number, title_en, title_ko, r.status, %s as sound, base_id is not null as replaces,
              test_count, %s %s order by r.id offset ? limit ?
            """
                .formatted(SOUND, StoredFindings.SUMMARY_COLUMNS, items),
            ImportBatches::row,
            id,
            range.offset(),
            range.size());
    return new Batch(id, fileName, counts, new Paged<>(rows, range));
  }

  /** Each by itself, so that one which has been overtaken meanwhile stops no other. */
  void publishSound(Viewer viewer, long id) {
    fileName(viewer, id);
    for (NewRevision draft :
        sql.list(
            "select slug, number " + itemsOf(viewer) + " and " + SOUND + " order by r.id",
            row -> new NewRevision(row.getString(1), row.getInt(2)),
            id)) {
      try {
        publisher.publish(viewer, draft.slug(), draft.revision());
      } catch (Refusal overtaken) {
        // Its row says so.
      }
    }
  }

  /** Refuses a viewer who manages none of its problems. */
  private String fileName(Viewer viewer, long id) {
    return sql.first(
            "select file_name from import_batch where id = ? and exists (select %s)"
                .formatted(itemsOf(viewer)),
            row -> row.getString(1),
            id,
            id)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  private String itemsOf(Viewer viewer) {
    return ITEMS + access.managedBy(viewer);
  }

  private static Row row(ResultSet row) throws SQLException {
    return new Row(
        row.getString("name"),
        row.getString("slug"),
        row.getInt("number"),
        Title.read(row),
        Revision.Status.valueOf(row.getString("status")),
        row.getBoolean("sound"),
        row.getBoolean("replaces"),
        row.getInt("test_count"),
        StoredFindings.firstErrorIn(row),
        row.getInt("warning_count"));
  }
}
