package dev.simpan.server.explanation;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.KeysUpgraded;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.stored.StoredExplanation;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.submission.JudgedRevision;
import dev.simpan.server.submission.RevisionJudge;
import dev.simpan.server.submission.Submission;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The start and the end of a search, as the database sees them. */
@Singleton
@Transactional
class SearchStore {
  /** Only so short an input is likely to be another learner's counterexample too. */
  private static final int MAX_SHARED_LENGTH = 200;

  private static final int ABRIDGED_BYTES = 1024;

  private final SearchPolicy policy;
  private final Catalog catalog;
  private final Notifications notifications;
  private final Sql sql;
  private final RevisionContents contents;
  private final RevisionJudge revisionJudge;
  private final TaskQueue queue;

  SearchStore(
      SearchPolicy policy,
      Catalog catalog,
      Notifications notifications,
      Sql sql,
      RevisionContents contents,
      RevisionJudge revisionJudge,
      TaskQueue queue) {
    this.queue = queue;
    this.revisionJudge = revisionJudge;
    this.policy = policy;
    this.catalog = catalog;
    this.notifications = notifications;
    this.sql = sql;
    this.contents = contents;
  }

  record Job(
      Source source,
      Verdict verdict,
      RevisionContent content,
      Duration effort,
      List<String> caughtOthers,
      String failedTest) {}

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
    // The lock keeps a publication or a switch from counting on an order that is about to be
    // dropped.
    ProblemEntity entity =
        ProblemEntity.findById(submission.problemId, LockModeType.PESSIMISTIC_READ);
    PublishedProblem problem = catalog.published(entity).orElseThrow();
    if (!policy.basis(problem).equals(Optional.of(order.basis()))) {
      change("delete from explanation where id = ?", id);
      return Optional.empty();
    }
    if (adoptTwin(id)) {
      return Optional.empty();
    }
    Verdict verdict = order.verdict();
    return Optional.of(
        new Job(
            submission.asSource(),
            verdict,
            asKnownToLearners(problem.content(), entity),
            policy.effortFor(verdict),
            Stream.concat(
                    caughtOthers(order.basis()).stream(), longerCounterexamples(order).stream())
                .toList(),
            revisionJudge
                .current(submission)
                .flatMap(JudgedRevision::failingTest)
                .map(RevisionTest::name)
                .orElse("")));
  }

  void finish(long id, Explanation explanation) {
    SearchStatus status = SearchStatus.of(explanation);
    Optional<Counterexample> found = Optional.ofNullable(explanation.counterexample());
    change(
        """
        update explanation set status = ?, mistake = ?, input = ?, disagreement = ?, details = ?
        where id = ?\
        """,
        status.name(),
        found.map(Counterexample::mistake).map(NamedMistake::id).orElse(null),
        found
            .map(Counterexample::input)
            .filter(input -> input.length() <= MAX_SHARED_LENGTH && input.indexOf('\0') < 0)
            .orElse(null),
        explanation.disagreements().stream()
            .findFirst()
            .map(StoredMessage.FORMAT::write)
            .orElse(null),
        StoredExplanation.FORMAT.write(
            status == SearchStatus.TOO_LARGE ? explanation.abridged(ABRIDGED_BYTES) : explanation),
        id);
  }

  /** Moves a submission's waiting search to the front, or back to its place. */
  void lift(long submissionId, boolean up) {
    sql.list(
            "select id from explanation where submission_id = ? and status = 'SEARCHING'",
            row -> row.getLong(1),
            submissionId)
        .forEach(id -> queue.lift(SearchTask.WRONG, id, up));
  }

  void fail(long id) {
    change("update explanation set status = 'FAILED' where id = ?", id);
  }

  /** Where old keys have become one, the search that came furthest gets it. */
  void followKeys(@Observes KeysUpgraded event) {
    sql.execute(
        """
        update explanation set basis = best.basis from (
          select distinct on (submission_id, verdict, renewed.basis) id, renewed.basis
          from explanation e
            join unnest(?::bigint[], ?::text[]) renewed (revision_id, basis) using (revision_id)
          order by submission_id, verdict, renewed.basis, e.basis = renewed.basis desc,
            array_position(array['FOUND', 'TOO_LARGE', 'NONE', 'SEARCHING'], status), id desc
        ) best where explanation.id = best.id
        """,
        Sql.column(event.revisionIds(), id -> id),
        Sql.column(event.revisionIds(), id -> contents.of(id).explanationKey()));
  }

  /** A search may show a sample, so one that came after the problem was hidden counts as hidden. */
  private RevisionContent asKnownToLearners(RevisionContent content, ProblemEntity entity) {
    if (entity.visible || entity.lastShownId == null) {
      return content;
    }
    RevisionContent known = contents.of(entity.lastShownId);
    return content.withTests(
        content.tests().stream()
            .map(test -> test.asSample(test.sample() && known.hasSampleLike(test)))
            .toList());
  }

  /** Of the recent counterexamples, those that caught the most. */
  private List<String> caughtOthers(String basis) {
    return sql.list(
        """
        select input from (
          select id, input from explanation where basis = ? and input is not null order by id desc limit 1000
        ) recent group by input order by count(*) desc, max(id) desc limit 20
        """,
        row -> row.getString(1),
        basis);
  }

  /** A learner wants a short one. To show that an accepted program is wrong, any will do. */
  private List<String> longerCounterexamples(Order order) {
    return order.verdict() != Verdict.AC
        ? List.of()
        : sql.list(
            """
        select details from submission s join explanation e on e.submission_id = s.id
        where s.problem_id = (select problem_id from submission where id = ?)
          and e.status = 'FOUND' and (e.input is null or e.basis <> ?) and octet_length(details) < 500000
        order by s.id desc limit 8
        """,
            row ->
                requireNonNull(StoredExplanation.FORMAT.read(row.getString(1)).counterexample())
                    .input(),
            order.submissionId(),
            order.basis());
  }

  /** A wrong program that got no counterexample has another chance when it is sent again. */
  private boolean adoptTwin(long id) {
    return change(
        """
        update explanation set (status, mistake, input, details) = (
          select status, mistake, input, details from explanation where id = twin.twin_id)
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
    changed.forEach(submissionId -> notifications.send(Submission.topic(submissionId)));
    return !changed.isEmpty();
  }
}
