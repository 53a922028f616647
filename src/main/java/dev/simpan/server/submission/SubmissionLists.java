package dev.simpan.server.submission;

import static java.util.stream.Collectors.joining;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Sql;
import dev.simpan.server.score.ScoreColumns;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists submissions, the newest first. */
@Singleton
public class SubmissionLists {
  /**
   * Given {@code problem_id = ? order by id}, Postgres may walk back through all submissions in
   * search of a problem that nobody has tried lately. So this reads one page of the index for the
   * filters, from the cursor down, and only then drops the rows that belong to other values. It
   * does so for each of the wanted authors.
   */
  private static final String PAGE =
      """
      select page.* from unnest(?::bigint[]) as wanted(author) cross join lateral (
        select id, account_id, problem_id, revision_id, judgement_id, created_at, language, status, verdict
        from submission where (%1$s id) < (%2$s ?) order by %3$s id desc limit %4$d
      ) page
      where (%1$s true) = (%2$s true) order by id desc limit %4$d
      """;

  /** No index has just a course's work, so this reads all of it that lies between two ids. */
  private static final String PAGE_OF_SOME =
      """
      select distinct id from (%s) known where (%s or account_id = any(?::bigint[]))
        and (%s true) = (%s true) and id < ? and id >= ? order by id desc limit %d
      """;

  private static final String QUERY =
      """
      select s.id, s.created_at, s.language, s.status, s.verdict, j.time_ms, j.memory_kib,
        score, max_score, minimised,
        a.username, a.listed_name, slug, r.number, known.title_en, known.title_ko
      from (%s) s
        join account a on a.id = s.account_id
        join problem on problem.id = s.problem_id
        join revision r on r.id = s.revision_id
        join revision known
          on known.id = case when %s then r.id else coalesce(last_shown_id, r.id) end
        left join judgement j on j.id = s.judgement_id
      order by s.id desc
      """;

  /** The accounts with that username or name, else the newest whose username or name holds it. */
  private static final String AUTHORS =
      """
      select id from (
        select id, rank() over (order by text in (lower(username), lower(listed_name)) desc) as place
        from account, lower(?) as text where strpos(lower(username || ' ' || listed_name), text) > 0
      ) found where place = 1 order by id desc limit 500
      """;

  /** Staff usually find a page among so many of the server's latest submissions. */
  private static final int LIKELY_SPAN = 3_000;

  /** No row has this id. */
  private static final long NOTHING = 0;

  private final Sql sql;
  private final SubmissionAccess access;
  private final ProblemAccess problems;

  SubmissionLists(Sql sql, SubmissionAccess access, ProblemAccess problems) {
    this.sql = sql;
    this.access = access;
    this.problems = problems;
  }

  /** A line of a list. Its figures are null until it has a verdict. */
  public record Item(
      long id,
      Instant createdAt,
      String author,
      String authorName,
      String slug,
      Title title,
      int revision,
      Language language,
      Submission.Status status,
      @Nullable Verdict verdict,
      @Nullable Integer timeMs,
      @Nullable Long memoryKiB,
      @Nullable Score score) {}

  /** All that the viewer may know of. The filter's user is a username. */
  Listing<Item> visibleTo(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    String user = filter.user();
    return list(
        viewer,
        access.reachOf(viewer),
        user.isEmpty() ? null : List.of(idOf("account where lower(username) = lower(?)", user)),
        filter,
        cursor);
  }

  /** The same, for someone who may know a person only by name. */
  Listing<Item> search(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    String person = AccountNames.tidy(filter.user());
    return list(
        viewer,
        access.reachOf(viewer),
        person.isEmpty() ? null : sql.list(AUTHORS, row -> row.getLong(1), person),
        filter,
        cursor);
  }

  long countJudgeErrors() {
    return sql.number("select count(*) from submission where verdict = 'JE' and status = 'DONE'");
  }

  public Listing<Item> own(Viewer viewer, SubmissionFilter filter, @Nullable String cursor) {
    return list(viewer, access.ownReachOf(viewer), null, filter, cursor);
  }

  /** Null stands for every author. */
  private Listing<Item> list(
      Viewer viewer,
      SubmissionAccess.Reach reach,
      @Nullable List<Long> asked,
      SubmissionFilter filter,
      @Nullable String cursor) {
    List<Long> authors =
        reach instanceof SubmissionAccess.Reach.Own
            ? Stream.of(viewer.id()).filter(id -> asked == null || asked.contains(id)).toList()
            : asked;
    // In the order of the indexes' columns.
    var wanted = new LinkedHashMap<String, Object>();
    if (!filter.problem().isEmpty()) {
      wanted.put("problem_id", idOf("problem where slug = ?", filter.problem()));
    }
    if (!filter.verdict().isEmpty()) {
      wanted.put("verdict", filter.verdict());
    }
    long below = Listing.below(cursor);
    return Listing.of(
        reach instanceof SubmissionAccess.Reach.Some some
            ? pageOfSome(viewer, some, authors, wanted, below)
            : page(viewer, authors, wanted, below),
        Item::id);
  }

  private List<Item> page(
      Viewer viewer, @Nullable List<Long> authors, Map<String, Object> wanted, long below) {
    var columns = new ArrayList<>(wanted.keySet());
    var values = new ArrayList<>(Collections.nCopies(wanted.size(), "?"));
    if (authors != null) {
      columns.add(0, "account_id");
      values.add(0, "author");
    }
    String page =
        PAGE.formatted(
            each(columns, "%s"), each(values, "%s"), each(columns, "%s desc"), Listing.FETCH_SIZE);
    return read(
        viewer,
        page,
        arguments(authors, Stream.of(wanted.values(), List.of(below), wanted.values())));
  }

  private List<Item> pageOfSome(
      Viewer viewer,
      SubmissionAccess.Reach.Some some,
      @Nullable List<Long> authors,
      Map<String, Object> wanted,
      long below) {
    var columns = List.copyOf(wanted.keySet());
    String page =
        PAGE_OF_SOME.formatted(
            some.query(),
            authors == null,
            each(columns, "%s"),
            each(columns, "?"),
            Listing.FETCH_SIZE);
    long from =
        some.few()
            ? 0
            : sql.number("select least(?, max(id)) from submission", below) - LIKELY_SPAN;
    LongFunction<List<Long>> since =
        lowest ->
            sql.list(
                page,
                row -> row.getLong(1),
                arguments(authors, Stream.of(wanted.values(), List.of(below, lowest))));
    List<Long> near = since.apply(from);
    List<Long> ids = near.size() == Listing.FETCH_SIZE || from <= 0 ? near : since.apply(0);
    return ids.isEmpty()
        ? List.of()
        : read(
            viewer, "select * from submission where id = any(?::bigint[])", Sql.ids(ids.stream()));
  }

  /** A page's first argument is its authors. For everyone's, that has one that is not looked at. */
  private static Object[] arguments(@Nullable List<Long> authors, Stream<Collection<?>> others) {
    var arguments = new ArrayList<Object>();
    arguments.add(Sql.column(authors == null ? List.of(NOTHING) : authors, author -> author));
    others.forEach(arguments::addAll);
    return arguments.toArray();
  }

  private List<Item> read(Viewer viewer, String page, Object... arguments) {
    return sql.list(
        QUERY.formatted(page, problems.seenBy(viewer)), SubmissionLists::item, arguments);
  }

  private long idOf(String rows, String name) {
    return sql.first("select id from " + rows, row -> row.getLong(1), name).orElse(NOTHING);
  }

  private static String each(List<String> columns, String form) {
    return columns.stream().map(column -> form.replace("%s", column) + ",").collect(joining(" "));
  }

  private static Item item(ResultSet row) throws SQLException {
    String verdict = row.getString("verdict");
    return new Item(
        row.getLong("id"),
        row.getTimestamp("created_at").toInstant(),
        row.getString("username"),
        row.getString("listed_name"),
        row.getString("slug"),
        Title.read(row),
        row.getInt("number"),
        Languages.byId(row.getString("language")).orElseThrow(),
        Submission.Status.valueOf(row.getString("status")),
        verdict == null ? null : Verdict.valueOf(verdict),
        row.getObject("time_ms", Integer.class),
        row.getObject("memory_kib", Long.class),
        ScoreColumns.read(row));
  }
}
