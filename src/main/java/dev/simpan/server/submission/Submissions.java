package dev.simpan.server.submission;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Surge;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;

/** Puts submissions into the queue: new ones, and old ones that an admin wants judged again. */
@Singleton
@Transactional
public class Submissions {
  private final Catalog catalog;
  private final JudgingQuota quota;
  private final TaskQueue queue;
  private final Surge surge;
  private final Sql sql;
  private final SubmissionAccess access;
  private final Event<RejudgeOrdered> rejudgings;

  Submissions(
      Catalog catalog,
      JudgingQuota quota,
      TaskQueue queue,
      Sql sql,
      SubmissionAccess access,
      Surge surge,
      Event<RejudgeOrdered> rejudgings) {
    this.surge = surge;
    this.catalog = catalog;
    this.quota = quota;
    this.queue = queue;
    this.sql = sql;
    this.access = access;
    this.rejudgings = rejudgings;
  }

  public long submit(Viewer author, String slug, Source source, Instant receivedAt) {
    PublishedProblem problem = catalog.find(author, slug, receivedAt);
    long waiting = quota.take(author);
    long id =
        sql.number(
            """
            insert into submission (account_id, created_at, problem_id, revision_id, language, file_name, source, status, attempt, tests_done)
            values (?, ?, ?, ?, ?, ?, ?, 'QUEUED', 0, 0) returning id
            """,
            author.id(),
            receivedAt,
            problem.problemId(),
            problem.revisionId(),
            source.language().id(),
            source.fileName(),
            source.bytes());
    queue.addInTurn(JudgeTask.FIRST, id, author.id(), waiting);
    surge.noteSubmission(author.id(), receivedAt);
    return id;
  }

  void rejudge(Viewer manager, long id) {
    if (!access.mayRejudge(manager, id)) {
      throw Refusal.forbidden("access.not-your-problem");
    }
    requeue(manager, "id = ?", id);
  }

  /** Gives their number. */
  int rejudgeJudgeErrors(Viewer admin) {
    return requeue(admin, "verdict = ?", Verdict.JE.name());
  }

  private int requeue(Viewer by, String condition, Object value) {
    var ids =
        sql.list(
            "update submission set status = 'QUEUED' where status = 'DONE' and %s returning id"
                .formatted(condition),
            row -> row.getLong(1),
            value);
    queue.add(JudgeTask.REJUDGE, ids, 0);
    rejudgings.fire(new RejudgeOrdered(by, ids));
    return ids.size();
  }
}
