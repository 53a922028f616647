package dev.simpan.server.analysis;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.KeysUpgraded;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.submission.Submission;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the results of analyses, and orders those that are asked for and missing. */
@Singleton
@Transactional
class AnalysisStore {
  /** Problems with equal content share their analyses, so there is one topic for all. */
  static final String TOPIC = "studies";

  /** The fault may have been the host's, so a failure is kept only for a while. */
  private static final String STALE_FAILURE =
      "(study.failure is not null and study.ordered_at < now() - interval '5 minutes')";

  private final RevisionContents contents;
  private final TaskQueue queue;
  private final Notifications notifications;
  private final Sql sql;

  AnalysisStore(RevisionContents contents, TaskQueue queue, Notifications notifications, Sql sql) {
    this.contents = contents;
    this.queue = queue;
    this.notifications = notifications;
    this.sql = sql;
  }

  /** What a worker analyses. */
  record Material(RevisionContent content, Optional<Source> source) {}

  <T> CachedAnalysis<T> ask(
      AnalysisKind<T> kind, PublishedProblem problem, @Nullable Long submissionId) {
    String key = kind.keyOf(problem.content(), submissionId);
    Optional<CachedAnalysis<T>> known =
        sql.first(
            "select result, failure from study where kind = ? and key = ? and not " + STALE_FAILURE,
            row ->
                new CachedAnalysis<>(
                    JsonFormat.maybe(row.getString(1), kind.format()::read),
                    JsonFormat.maybe(row.getString(2), StoredMessage.FORMAT::read)),
            kind.task().name(),
            key);
    if (known.isEmpty()) {
      order(kind.task(), key, problem.revisionId(), submissionId);
    }
    return known.orElse(new CachedAnalysis<>(null, null));
  }

  /** Empty if the analysis has ended. */
  Optional<Material> begin(long id) {
    record Order(long revisionId, Optional<Long> submissionId) {}
    return sql.first(
            "select * from study where id = ? and result is null and failure is null",
            row ->
                new Order(
                    row.getLong("revision_id"),
                    Optional.ofNullable(row.getObject("submission_id", Long.class))),
            id)
        .map(
            order ->
                new Material(
                    contents.of(order.revisionId()),
                    order.submissionId().map(Submission::get).map(Submission::asSource)));
  }

  <T> void finish(long id, AnalysisKind<T> kind, T result) {
    sql.execute(
        "update study set result = ?, failure = null where id = ?",
        kind.format().write(result),
        id);
    notifications.send(TOPIC);
  }

  void fail(long id, Message reason) {
    sql.execute(
        "update study set failure = ? where id = ? and result is null",
        StoredMessage.FORMAT.write(reason),
        id);
    notifications.send(TOPIC);
  }

  /** Where old keys have become one, the first analysis gets it. */
  void followKeys(@Observes KeysUpgraded event) {
    record Kept(long id, String key) {}
    for (AnalysisKind<?> kind : AnalysisKind.ALL) {
      for (long revisionId : event.revisionIds()) {
        RevisionContent content = contents.of(revisionId);
        String name = kind.task().name();
        List<Kept> kept =
            sql.list(
                "select id, submission_id from study where kind = ? and revision_id = ?",
                row -> new Kept(row.getLong(1), kind.keyOf(content, row.getObject(2, Long.class))),
                name,
                revisionId);
        for (Kept analysis : kept) {
          sql.execute(
              """
              update study set key = ?
              where id = ? and not exists (select from study where kind = ? and key = ?)
              """,
              analysis.key(),
              analysis.id(),
              name,
              analysis.key());
        }
      }
    }
  }

  private void order(TaskType task, String key, long revisionId, @Nullable Long submissionId) {
    List<Long> ordered =
        sql.list(
            """
            insert into study (kind, key, revision_id, submission_id) values (?, ?, ?, ?::bigint)
            on conflict (kind, key) do update set failure = null, ordered_at = now() where %s
            returning id
            """
                .formatted(STALE_FAILURE),
            row -> row.getLong(1),
            task.name(),
            key,
            revisionId,
            submissionId);
    queue.add(task, ordered, 0);
  }
}
