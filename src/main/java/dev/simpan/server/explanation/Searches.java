package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The start and the end of a search, as the database sees them. */
@Singleton
@Transactional
class Searches {
  private final SearchPolicy policy;
  private final Catalog catalog;
  private final Signals signals;
  private final Sql sql;

  Searches(SearchPolicy policy, Catalog catalog, Signals signals, Sql sql) {
    this.policy = policy;
    this.catalog = catalog;
    this.signals = signals;
    this.sql = sql;
  }

  record Job(Source source, Verdict verdict, Content content, Duration effort) {}

  private record Order(long submissionId, Verdict verdict, String basis) {}

  /** Empty if the search has ended, is no longer wanted, or has been made for the same program. */
  Optional<Job> begin(long id) {
    Order order =
        sql.first(
                "select submission_id, verdict, basis from explanation where id = ? and status = ?",
                row ->
                    new Order(row.getLong(1), Verdict.valueOf(row.getString(2)), row.getString(3)),
                id,
                SearchStatus.SEARCHING.name())
            .orElse(null);
    if (order == null) {
      return Optional.empty();
    }
    var submission = Submission.get(order.submissionId());
    // The lock keeps a publication from counting on an order that is about to be dropped.
    CatalogEntry entry = CatalogEntry.findById(submission.problemId, LockModeType.PESSIMISTIC_READ);
    Content content = catalog.published(entry).orElseThrow().content();
    if (!policy.basis(content).equals(Optional.of(order.basis()))) {
      change("delete from explanation where id = ?", id);
      return Optional.empty();
    }
    if (adoptTwin(id)) {
      return Optional.empty();
    }
    Verdict verdict = order.verdict();
    return Optional.of(new Job(submission.asSource(), verdict, content, policy.effortFor(verdict)));
  }

  void finish(long id, Explanation explanation) {
    SearchStatus status = SearchStatus.of(explanation);
    if (status == SearchStatus.TOO_LARGE) {
      change("update explanation set status = ? where id = ?", status.name(), id);
      return;
    }
    Optional<Mistake> mistake =
        Optional.ofNullable(explanation.counterexample()).map(Counterexample::mistake);
    change(
        "update explanation set status = ?, mistake = ?, details = ? where id = ?",
        status.name(),
        mistake.map(Mistake::id).orElse(null),
        StoredJson.write(explanation),
        id);
  }

  void fail(long id) {
    change("update explanation set status = 'FAILED' where id = ?", id);
  }

  /** A wrong program that got no counterexample has another chance when it is sent again. */
  private boolean adoptTwin(long id) {
    return change(
        """
        update explanation set (status, mistake, details) = (
          select status, mistake, details from explanation where id = twin.twin_id)
        from (
          select other.id as twin_id, own.id as own_id
          from explanation own join explanation other using (program, verdict, basis)
          where own.id = ? and (other.status = 'FOUND' or other.status = 'NONE' and verdict = 'AC')
          limit 1
        ) twin
        where id = twin.own_id
        """,
        id);
  }

  /** Runs a statement on a search that has not ended, and wakes those who wait for it. */
  private boolean change(String statement, @Nullable Object... arguments) {
    List<Long> changed =
        sql.list(
            statement + " and status = 'SEARCHING' returning submission_id",
            row -> row.getLong(1),
            arguments);
    changed.forEach(submissionId -> signals.send(Submission.topic(submissionId)));
    return !changed.isEmpty();
  }
}
