package dev.simpan.server.editor.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.PlainJson;
import dev.simpan.server.database.Sql;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.RevisionPublished;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Orders jobs and keeps their results. A new job ends the one before it. */
@Singleton
@Transactional
public class EditorJobs {
  private static final String RUN_KEY = "key";

  private final TaskQueue queue;
  private final Notifications notifications;
  private final Sql sql;

  EditorJobs(TaskQueue queue, Notifications notifications, Sql sql) {
    this.queue = queue;
    this.notifications = notifications;
    this.sql = sql;
  }

  record Order(String slug, Map<String, String> request) {}

  /** What is signalled when one of a problem's jobs changes. */
  public static String topic(long problemId) {
    return "editor:" + problemId;
  }

  public <R> Optional<EditorJob<R>> latest(JobKind<R> kind, long problemId, Viewer viewer) {
    return sql.first(
        "select * from editor_job where (problem_id, kind, owner) = (?, ?, ?)",
        row ->
            new EditorJob<>(
                request(row),
                row.getString("progress") == null
                    ? new Draft.Stage(Message.of("edit.waiting"), 0, 0)
                    : Draft.Stage.read(row.getString("progress")),
                JsonFormat.maybe(row.getString("result"), kind.format()::read),
                JsonFormat.maybe(row.getString("failure"), StoredMessage.FORMAT::read),
                row.getBoolean("finished")),
        problemId,
        kind.task().name(),
        owner(kind, viewer));
  }

  /** The trial of the copy as it is now. It is ordered if there is none. */
  public EditorJob<StoredTrial> trial(WorkingCopy copy, Viewer viewer) {
    Map<String, String> request = Map.of(RUN_KEY, copy.runKey());
    if (latest(JobKind.TRIAL, copy.problemId(), viewer)
        .filter(job -> job.request().equals(request))
        .isEmpty()) {
      order(JobKind.TRIAL, copy.problemId(), viewer, request);
    }
    return latest(JobKind.TRIAL, copy.problemId(), viewer).orElseThrow();
  }

  public void order(JobKind<?> kind, long problemId, Viewer viewer, Map<String, String> request) {
    queue.add(kind.task(), replace(kind, problemId, viewer, request));
  }

  /** For work that needed no worker, and is told of in the same place. */
  public <R> void record(JobKind<R> kind, long problemId, Viewer viewer, R result) {
    keep(replace(kind, problemId, viewer, Map.of()), kind, result, /* finished= */ true);
  }

  public void forget(JobKind<?> kind, long problemId, Viewer viewer) {
    sql.execute(
        "delete from editor_job where (problem_id, kind, owner) = (?, ?, ?)",
        problemId,
        kind.task().name(),
        owner(kind, viewer));
  }

  /** What they tell is of a draft that is no more. */
  public void forgetFinished(long problemId) {
    sql.execute("delete from editor_job where problem_id = ? and finished", problemId);
  }

  void followPublication(@Observes RevisionPublished event) {
    if (event.fromTheEditor()) {
      forgetFinished(event.problem().problemId());
    }
  }

  /** Empty if it has finished, or another has taken its place. */
  Optional<Order> begin(long id) {
    return sql.first(
        "select slug, request from editor_job job join problem on problem.id = problem_id where job.id = ? and not finished",
        row -> new Order(row.getString("slug"), request(row)),
        id);
  }

  /** These three tell whether the job is still wanted. */
  boolean report(long id, Draft.Stage stage) {
    return update(id, "progress = ?", stage.write());
  }

  <R> boolean keep(long id, JobKind<R> kind, R result, boolean finished) {
    return update(id, "result = ?, finished = " + finished, kind.format().write(result));
  }

  boolean fail(long id, Message reason) {
    return update(id, "failure = ?, finished = true", StoredMessage.FORMAT.write(reason));
  }

  private boolean update(long id, String assignments, String value) {
    Optional<Long> problemId =
        sql.first(
            "update editor_job set "
                + assignments
                + " where id = ? and not finished returning problem_id",
            row -> row.getLong(1),
            value,
            id);
    problemId.ifPresent(found -> notifications.send(topic(found)));
    return problemId.isPresent();
  }

  /** The row gets a new id, so the worker of the earlier job finds it gone. */
  private long replace(
      JobKind<?> kind, long problemId, Viewer viewer, Map<String, String> request) {
    notifications.send(topic(problemId));
    return sql.number(
        """
        insert into editor_job (problem_id, kind, owner, request) values (?, ?, ?, ?)
        on conflict (problem_id, kind, owner) do update set id = default,
          request = excluded.request, progress = null, result = null, failure = null, finished = false
        returning id
        """,
        problemId,
        kind.task().name(),
        owner(kind, viewer),
        PlainJson.write(request));
  }

  private static long owner(JobKind<?> kind, Viewer viewer) {
    return kind.personal() ? viewer.id() : 0;
  }

  private static Map<String, String> request(ResultSet row) throws SQLException {
    var request = new HashMap<String, String>();
    PlainJson.read(row.getString("request"), JsonNode.class)
        .properties()
        .forEach(field -> request.put(field.getKey(), field.getValue().asText()));
    return request;
  }
}
