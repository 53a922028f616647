package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PolicyChanged;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import dev.simpan.server.publishing.RevisionPublished;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.submission.VerdictGiven;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.stream.Stream;

/** Orders a search for each verdict that lacks one, in the transaction that gives the verdict. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
class SearchScheduler {
  /** Nobody is watching an old submission, so it goes behind every new one. */
  private static final int BACKLOG_DEMOTION = 1000;

  private static final String[] SEARCHED_VERDICTS =
      Stream.of(Verdict.values())
          .filter(verdict -> verdict == Verdict.AC || Explainer.explains(verdict))
          .map(Verdict::name)
          .toArray(String[]::new);

  private final SearchPolicy policy;
  private final TaskQueue queue;
  private final Sql sql;
  private final Catalog catalog;

  SearchScheduler(SearchPolicy policy, TaskQueue queue, Sql sql, Catalog catalog) {
    this.policy = policy;
    this.queue = queue;
    this.sql = sql;
    this.catalog = catalog;
  }

  private record Order(long id, boolean accepted) {}

  void followVerdict(@Observes VerdictGiven event) {
    Submission submission = event.submission();
    if (submission.verdict == Verdict.JE) {
      // Reading the package may be just what failed, and must not keep the verdict from counting.
      return;
    }
    long alreadyWaiting =
        sql.number(
            """
            select count(*) from submission s join explanation e on e.submission_id = s.id
            where s.account_id = ? and e.status = 'SEARCHING' and e.verdict <> 'AC'
            """,
            submission.accountId);
    PublishedProblem problem =
        catalog.published(ProblemEntity.get(submission.problemId)).orElseThrow();
    enqueue(insertMissing(problem, "s.id", submission.id), alreadyWaiting);
  }

  void followPublication(@Observes RevisionPublished event) {
    orderBacklog(event.problem());
  }

  void followPolicy(@Observes PolicyChanged event) {
    orderBacklog(event.problem());
  }

  private void orderBacklog(PublishedProblem problem) {
    enqueue(insertMissing(problem, "s.problem_id", problem.problemId()), BACKLOG_DEMOTION);
  }

  private List<Order> insertMissing(PublishedProblem problem, String column, long value) {
    String basis = policy.basis(problem).orElse(null);
    if (basis == null) {
      return List.of();
    }
    return sql.list(
        """
        insert into explanation (submission_id, verdict, basis, revision_id, program, status)
        select s.id, s.strict_verdict, ?, ?, sha256(sha256(s.source) || s.language::bytea), 'SEARCHING'
        from submission s
        where %s = ? and s.status = 'DONE' and s.strict_verdict = any(?::text[]) and not exists (
          select from explanation e where e.submission_id = s.id and e.verdict = s.strict_verdict
            and e.basis = ? and e.status <> 'FAILED')
        on conflict (submission_id, verdict, basis) do update set status = 'SEARCHING'
        returning id, verdict = 'AC'
        """
            .formatted(column),
        row -> new Order(row.getLong(1), row.getBoolean(2)),
        basis,
        problem.revisionId(),
        value,
        SEARCHED_VERDICTS,
        basis);
  }

  private void enqueue(List<Order> orders, long demotion) {
    queue.add(SearchTask.WRONG, ids(orders, false), demotion);
    queue.add(SearchTask.ACCEPTED, ids(orders, true), demotion);
  }

  private static List<Long> ids(List<Order> orders, boolean accepted) {
    return orders.stream().filter(order -> order.accepted() == accepted).map(Order::id).toList();
  }
}
