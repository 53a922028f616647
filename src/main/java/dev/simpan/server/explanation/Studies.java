package dev.simpan.server.explanation;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the results of studies, and orders those that are asked for and missing. */
@Singleton
@Transactional
class Studies {
  /** Problems with equal content share their studies, so there is one topic for all. */
  static final String TOPIC = "studies";

  /** The fault may have been the host's, so a failure is kept only for a while. */
  private static final String STALE_FAILURE =
      "(study.failure is not null and study.ordered_at < now() - interval '5 minutes')";

  private final Contents contents;
  private final TaskQueue queue;
  private final Signals signals;
  private final Sql sql;

  Studies(Contents contents, TaskQueue queue, Signals signals, Sql sql) {
    this.contents = contents;
    this.queue = queue;
    this.signals = signals;
    this.sql = sql;
  }

  /**
   * What is asked.
   *
   * @param key equal for questions of one kind that have the same answer
   */
  record Question(TaskType kind, String key, long revisionId, @Nullable Long submissionId) {}

  /** What a worker studies. */
  record Material(Content content, Optional<Source> source) {}

  <T> Study<T> ask(Question question, Class<T> type) {
    return sql.first(
            "select result, failure from study where kind = ? and key = ? and not " + STALE_FAILURE,
            row ->
                new Study<T>(read(row.getString(1), type), read(row.getString(2), Message.class)),
            question.kind().name(),
            question.key())
        .orElseGet(() -> order(question));
  }

  /** Empty if the study has ended. */
  Optional<Material> begin(long id) {
    record Subject(long revisionId, Optional<Long> submissionId) {}
    return sql.first(
            "select * from study where id = ? and result is null and failure is null",
            row ->
                new Subject(
                    row.getLong("revision_id"),
                    Optional.ofNullable(row.getObject("submission_id", Long.class))),
            id)
        .map(
            subject ->
                new Material(
                    contents.of(subject.revisionId()),
                    subject.submissionId().map(Submission::get).map(Submission::asSource)));
  }

  void finish(long id, Object result) {
    sql.execute(
        "update study set result = ?, failure = null where id = ?", StoredJson.write(result), id);
    signals.send(TOPIC);
  }

  void fail(long id, Message reason) {
    sql.execute(
        "update study set failure = ? where id = ? and result is null",
        StoredJson.write(reason),
        id);
    signals.send(TOPIC);
  }

  private <T> Study<T> order(Question question) {
    List<Long> ordered =
        sql.list(
            """
            insert into study (kind, key, revision_id, submission_id) values (?, ?, ?, ?::bigint)
            on conflict (kind, key) do update set failure = null, ordered_at = now() where %s
            returning id
            """
                .formatted(STALE_FAILURE),
            row -> row.getLong(1),
            question.kind().name(),
            question.key(),
            question.revisionId(),
            question.submissionId());
    queue.add(question.kind(), ordered, 0);
    return new Study<>(null, null);
  }

  private static <T> @Nullable T read(@Nullable String json, Class<T> type) {
    return json == null ? null : StoredJson.read(json, type);
  }
}
