package dev.simpan.server.submission;

import static java.util.stream.Collectors.joining;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists submissions, the newest first. */
@Singleton
public class SubmissionLists {
  /**
   * Given {@code problem_id = ? order by id}, Postgres may walk back through all submissions in
   * search of a problem that nobody has tried lately. So this reads one page of the index for the
   * filters, from the cursor down, and only then drops the rows that belong to other values.
   */
  private static final String QUERY =
      """
      select s.id, s.created_at, s.language, s.status, s.verdict, j.time_ms, j.memory_kib,
        a.username, p.slug, r.number, r.title_en, r.title_ko
      from (
        select * from submission where (%1$s id) < (%2$s ?) order by %3$s id desc limit %4$d
      ) s
        join account a on a.id = s.account_id
        join problem p on p.id = s.problem_id
        join revision r on r.id = s.revision_id
        left join judgement j on j.id = s.judgement_id
      where (%5$s true) = (%2$s true)
      order by s.id desc
      """;

  /** No row has this id. */
  private static final long NOTHING = 0;

  private final Sql sql;

  SubmissionLists(Sql sql) {
    this.sql = sql;
  }

  /** A line of a list. Its figures are null until it has a verdict. */
  public record Item(
      long id,
      Instant createdAt,
      String author,
      String slug,
      Title title,
      int revision,
      Language language,
      Submission.Status status,
      @Nullable Verdict verdict,
      @Nullable Integer timeMs,
      @Nullable Long memoryKiB) {}

  /** Everyone's for an admin, and the viewer's own for anyone else. */
  Listing<Item> visibleTo(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    if (filter.user().isEmpty()) {
      return list(viewer.admin() ? null : viewer.id(), filter, cursor);
    }
    long author = idOf("account where lower(username) = lower(?)", filter.user());
    return list(viewer.admin() || author == viewer.id() ? author : NOTHING, filter, cursor);
  }

  public Listing<Item> own(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    return list(viewer.id(), filter, cursor);
  }

  private Listing<Item> list(
      @Nullable Long author, SubmissionFilter filter, @Nullable String cursor) {
    // In the order of the indexes' columns.
    var wanted = new LinkedHashMap<String, Object>();
    if (author != null) {
      wanted.put("account_id", author);
    }
    if (!filter.problem().isEmpty()) {
      wanted.put("problem_id", idOf("problem where slug = ?", filter.problem()));
    }
    if (!filter.verdict().isEmpty()) {
      wanted.put("verdict", filter.verdict());
    }
    Set<String> columns = wanted.keySet();
    String query =
        QUERY.formatted(
            each(columns, "%s"),
            each(columns, "?"),
            each(columns, "%s desc"),
            Listing.FETCH_SIZE,
            each(columns, "s.%s"));
    var arguments = new ArrayList<>(wanted.values());
    arguments.add(Listing.below(cursor));
    arguments.addAll(wanted.values());
    return Listing.of(sql.list(query, SubmissionLists::item, arguments.toArray()), Item::id);
  }

  private long idOf(String rows, String name) {
    return sql.first("select id from " + rows, row -> row.getLong(1), name).orElse(NOTHING);
  }

  private static String each(Set<String> columns, String form) {
    return columns.stream().map(column -> form.replace("%s", column) + ",").collect(joining(" "));
  }

  private static Item item(ResultSet row) throws SQLException {
    String verdict = row.getString("verdict");
    return new Item(
        row.getLong("id"),
        row.getTimestamp("created_at").toInstant(),
        row.getString("username"),
        row.getString("slug"),
        Title.read(row),
        row.getInt("number"),
        Languages.byId(row.getString("language")).orElseThrow(),
        Submission.Status.valueOf(row.getString("status")),
        verdict == null ? null : Verdict.valueOf(verdict),
        row.getObject("time_ms", Integer.class),
        row.getObject("memory_kib", Long.class));
  }
}
