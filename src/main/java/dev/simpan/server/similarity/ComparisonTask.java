package dev.simpan.server.similarity;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.similarity.SimilarityCheck;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares an assignment's counted submissions, a problem at a time. */
@Singleton
class ComparisonTask implements Task {
  static final TaskType TYPE = new TaskType("compare-sources", Lane.SURVEYS, 30);

  private static final int SOURCES_PER_QUERY = 20;

  private final RevisionContents contents;
  private final Blobs blobs;
  private final Notifications notifications;
  private final Sql sql;

  ComparisonTask(RevisionContents contents, Blobs blobs, Notifications notifications, Sql sql) {
    this.contents = contents;
    this.blobs = blobs;
    this.notifications = notifications;
    this.sql = sql;
  }

  private record Entry(long revisionId, long id, long author, boolean earlier) {}

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    Optional<String> key =
        sql.first(
            "select key from comparison where id = ? and not finished",
            row -> row.getString(1),
            id);
    if (key.isPresent()) {
      var pairs = new ArrayList<SimilarityCheck.AlikePair>();
      for (var problem :
          entries(id).stream().collect(Collectors.groupingBy(Entry::revisionId)).entrySet()) {
        pairs.addAll(compare(core, problem.getKey(), problem.getValue()));
      }
      finish(id, key.get(), pairs);
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long id) {
    sql.execute(
        "update comparison set failed = true, ordered_at = now() where id = ? and not finished",
        id);
    notifications.send(Comparisons.topic(id));
  }

  /** A newer order has a task of its own. */
  @Transactional
  void finish(long id, String key, List<SimilarityCheck.AlikePair> pairs) {
    if (sql.execute(
            "update comparison set finished = true, failed = false where id = ? and key = ?",
            id,
            key)
        == 0) {
      return;
    }
    sql.execute("delete from similar_pair where comparison_id = ?", id);
    sql.execute(
        """
        insert into similar_pair select ?, one, other, similarity, lines::integer[]
        from unnest(?::bigint[], ?::bigint[], ?::float8[], ?::text[]) as pair(one, other, similarity, lines)
        """,
        id,
        Sql.column(pairs, SimilarityCheck.AlikePair::first),
        Sql.column(pairs, SimilarityCheck.AlikePair::second),
        Sql.column(pairs, SimilarityCheck.AlikePair::similarity),
        Sql.column(pairs, pair -> Sql.ids(pair.lines().stream().map(Long::valueOf))));
    notifications.send(Comparisons.topic(id));
  }

  /** A submission that counts in two terms is this term's. */
  private List<Entry> entries(long id) {
    return sql.list(
        """
        select published_id, s.id, account_id, bool_and(given.earlier) from comparison c
          cross join lateral (select unnest(submissions), false union all select unnest(c.earlier), true) given(id, earlier)
          join submission s on s.id = given.id join problem on problem.id = problem_id
        where c.id = ? group by published_id, s.id order by s.id
        """,
        row -> new Entry(row.getLong(1), row.getLong(2), row.getLong(3), row.getBoolean(4)),
        id);
  }

  private List<SimilarityCheck.AlikePair> compare(
      JudgeCore core, long revisionId, List<Entry> entries)
      throws IOException, InterruptedException {
    if (entries.size() < 2) {
      return List.of();
    }
    try (var check = new SimilarityCheck(core)) {
      Map<String, String> files = contents.of(revisionId).files();
      for (Language language : Languages.all()) {
        String own = files.get(PackageLayout.starter(language));
        String starter =
            own == null ? language.starter() : blobs.excerpt(own, Source.MAX_BYTES).text();
        check.add(SimilarityCheck.Origin.STARTER, 0, 0, Source.of(language, starter));
      }
      for (int from = 0; from < entries.size(); from += SOURCES_PER_QUERY) {
        List<Entry> some =
            entries.subList(from, Math.min(entries.size(), from + SOURCES_PER_QUERY));
        Map<Long, Source> sources = Submission.sources(sql, some.stream().map(Entry::id));
        for (Entry entry : some) {
          check.add(
              entry.earlier()
                  ? SimilarityCheck.Origin.EARLIER_TERM
                  : SimilarityCheck.Origin.THIS_TERM,
              entry.id(),
              entry.author(),
              requireNonNull(sources.get(entry.id())));
        }
      }
      return check.run();
    }
  }
}
