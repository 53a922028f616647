package dev.simpan.server.submission;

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
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists submissions, the newest first. */
@Singleton
public class SubmissionLists {
  private static final String QUERY =
      """
      select s.id, s.created_at, s.language, s.status, s.verdict, j.time_ms, j.memory_kib,
        a.username, p.slug, r.number, r.title_en, r.title_ko
      from (
        select id, created_at, language, status, verdict,
          account_id, problem_id, revision_id, judgement_id
        from submission where %s order by id desc limit %d
      ) s
        join account a on a.id = s.account_id
        join problem p on p.id = s.problem_id
        join revision r on r.id = s.revision_id
        left join judgement j on j.id = s.judgement_id
      order by s.id desc
      """;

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
    return viewer.admin() ? list(Map.of(), filter, cursor) : own(viewer, filter, cursor);
  }

  public Listing<Item> own(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    return list(Map.of("account_id = ?", viewer.id()), filter, cursor);
  }

  private Listing<Item> list(
      Map<String, Object> scope, SubmissionFilter filter, @Nullable String cursor) {
    var conditions = new LinkedHashMap<>(scope);
    conditions.put("id < ?", Listing.below(cursor));
    conditions.put(
        "account_id = (select id from account where lower(username) = lower(?))", filter.user());
    conditions.put("problem_id = (select id from problem where slug = ?)", filter.problem());
    conditions.put("verdict = ?", filter.verdict());
    conditions.values().removeIf(""::equals);
    String query = QUERY.formatted(String.join(" and ", conditions.keySet()), Listing.FETCH_SIZE);
    return Listing.of(
        sql.list(query, SubmissionLists::item, conditions.values().toArray()), Item::id);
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
