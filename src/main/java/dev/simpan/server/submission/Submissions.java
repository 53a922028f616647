package dev.simpan.server.submission;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;

/** Puts submissions into the queue: new ones, and old ones that an admin wants judged again. */
@Singleton
@Transactional
public class Submissions {
  private final Catalog catalog;
  private final Allowance allowance;
  private final TaskQueue queue;
  private final Sql sql;

  Submissions(Catalog catalog, Allowance allowance, TaskQueue queue, Sql sql) {
    this.catalog = catalog;
    this.allowance = allowance;
    this.queue = queue;
    this.sql = sql;
  }

  public long submit(Viewer author, String slug, Source source) {
    Published problem = catalog.find(author, slug);
    long waiting = allowance.take(author);
    var submission = new Submission();
    submission.accountId = author.id();
    submission.problemId = problem.problemId();
    submission.revisionId = problem.revisionId();
    submission.language = source.language().id();
    submission.fileName = source.fileName();
    submission.source = source.bytes();
    submission.persist();
    queue.addInTurn(Judging.FIRST, submission.id, author.id(), waiting);
    return submission.id;
  }

  void rejudge(Viewer admin, long id) {
    requeue("id = ?", Submission.seenBy(admin, id).id);
  }

  /** Gives their number. */
  int rejudgeJudgeErrors() {
    return requeue("verdict = ?", Verdict.JE.name());
  }

  private int requeue(String condition, Object value) {
    var ids =
        sql.list(
            "update submission set status = 'QUEUED' where status = 'DONE' and %s returning id"
                .formatted(condition),
            row -> row.getLong(1),
            value);
    queue.add(Judging.REJUDGE, ids, 0);
    return ids.size();
  }
}
