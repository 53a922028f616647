package dev.simpan.server.submission;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.KeysUpgraded;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Optional;

/**
 * The only writer of verdicts. Storing a verdict and publishing a revision both lock the problem's
 * row, so a finished submission always has a verdict on the published tests.
 */
@Singleton
@Transactional
public class VerdictStore {
  private final Catalog catalog;
  private final RevisionJudge revisionJudge;
  private final TaskQueue queue;
  private final Notifications notifications;
  private final Sql sql;
  private final Event<VerdictGiven> verdicts;

  VerdictStore(
      Catalog catalog,
      RevisionJudge revisionJudge,
      TaskQueue queue,
      Notifications notifications,
      Sql sql,
      Event<VerdictGiven> verdicts) {
    this.catalog = catalog;
    this.revisionJudge = revisionJudge;
    this.queue = queue;
    this.notifications = notifications;
    this.sql = sql;
    this.verdicts = verdicts;
  }

  /**
   * One worker's try at a submission. A later try takes its place.
   *
   * @param rejudge whether its judgement outdates all earlier ones
   */
  record Attempt(
      long submissionId,
      int number,
      boolean rejudge,
      Source source,
      PublishedProblem problem,
      Optional<JudgedRevision> current) {}

  /** What became of an attempt's judgement. */
  sealed interface Finish {
    /** The submission has its verdict, by this attempt or another. */
    record Done() implements Finish {}

    /** A later attempt has begun, and has not finished. */
    record Overtaken() implements Finish {}

    /** Other tests were published meanwhile, and it must be carried over to them. */
    record Outdated(PublishedProblem newer) implements Finish {}
  }

  /** Empty if the submission has its verdict already. */
  Optional<Attempt> begin(long id, boolean rejudge) {
    var submission = Submission.locked(id);
    if (submission.status == Submission.Status.DONE) {
      return Optional.empty();
    }
    submission.status = Submission.Status.RUNNING;
    submission.testsDone = 0;
    submission.attempt++;
    notifications.send(Submission.topic(id));
    PublishedProblem problem =
        catalog.published(ProblemEntity.get(submission.problemId)).orElseThrow();
    return Optional.of(
        new Attempt(
            id,
            submission.attempt,
            rejudge,
            submission.asSource(),
            problem,
            revisionJudge.current(submission)));
  }

  /** Shows it as waiting again. A paused worker may hold its row, and is not waited for. */
  void requeued(long id) {
    sql.execute(
        """
        update submission set status = 'QUEUED', tests_done = 0 where id = (
          select id from submission where id = ? and status = 'RUNNING' for no key update skip locked)
        """,
        id);
    notifications.send(Submission.topic(id));
  }

  void report(Attempt attempt, int testsDone) {
    sql.execute(
        "update submission set tests_done = ? where id = ? and attempt = ?",
        testsDone,
        attempt.submissionId(),
        attempt.number());
    notifications.send(Submission.topic(attempt.submissionId()));
  }

  /**
   * Makes the judgement the verdict, unless a later attempt has begun.
   *
   * @param judged the revision that the judgement was made on
   */
  Finish finish(Attempt attempt, PublishedProblem judged, Judgement judgement) {
    ProblemEntity entry = ProblemEntity.findById(judged.problemId(), LockModeType.PESSIMISTIC_READ);
    var submission = Submission.locked(attempt.submissionId());
    if (submission.status == Submission.Status.DONE) {
      return new Finish.Done();
    }
    if (submission.attempt != attempt.number()) {
      return new Finish.Overtaken();
    }
    Revision published = Revision.get(requireNonNull(entry.publishedId));
    if (judgement.verdict() != Verdict.JE
        && !published.gradingKey.equals(Revision.get(judged.revisionId()).gradingKey)) {
      return new Finish.Outdated(catalog.published(entry).orElseThrow());
    }
    if (submission.judgementId == null) {
      queue.passTurn(submission.accountId);
    }
    JudgementEntity stored = JudgementEntity.add(submission.id, published, judgement);
    submission.judgementId = stored.id;
    submission.revisionId = published.id;
    submission.verdict = stored.verdict;
    submission.shortfall = stored.shortfall;
    submission.status = Submission.Status.DONE;
    sql.execute(
        "insert into ruling (submission_id, judgement_id, revision_id) values (?, ?, ?)",
        submission.id,
        submission.judgementId,
        published.id);
    if (attempt.rejudge()) {
      sql.execute(
          "update submission set first_valid_judgement_id = ? where id = ?",
          submission.judgementId,
          submission.id);
    }
    Submission.flush();
    verdicts.fire(new VerdictGiven(submission));
    notifications.send(Submission.topic(submission.id));
    return new Finish.Done();
  }

  /**
   * Brings a problem's verdicts in line with a revision that is being published. A judgement that
   * exists already, from the preview or an earlier publication, is adopted at once, unless the
   * submission has been rejudged since. The rest wait in the queue. The caller holds the problem's
   * lock.
   */
  public void follow(Revision published) {
    sql.execute(
        """
        with adopted as (
          select distinct on (s.id) s.id, j.id as judgement_id, j.verdict, j.shortfall, r.id as revision_id
          from revision r
            join submission s on s.problem_id = r.problem_id and s.status = 'DONE'
            join judgement old on old.id = s.judgement_id and old.grading_key <> r.grading_key
            join judgement j on j.submission_id = s.id and j.grading_key = r.grading_key
          where r.id = ? and j.verdict <> 'JE' and j.id >= s.first_valid_judgement_id
          order by s.id, j.id desc
        ), ruled as (
          insert into ruling (submission_id, judgement_id, revision_id)
          select id, judgement_id, revision_id from adopted
        )
        update submission s
        set judgement_id = a.judgement_id, verdict = a.verdict, shortfall = a.shortfall, revision_id = a.revision_id
        from adopted a where s.id = a.id
        """,
        published.id);
    var behind =
        sql.list(
            """
            update submission s set status = 'QUEUED' from judgement old
            where s.problem_id = ? and s.status = 'DONE'
              and old.id = s.judgement_id and old.grading_key <> ?
            returning s.id
            """,
            row -> row.getLong(1),
            published.problemId,
            published.gradingKey);
    queue.add(JudgeTask.FOLLOW, behind, 0);
  }

  void followKeys(@Observes KeysUpgraded event) {
    sql.execute(
        """
        update judgement j set grading_key = r.grading_key
        from submission s, revision r
        where s.problem_id = ? and j.submission_id = s.id and r.id = j.revision_id
          and r.grading_key not in ('', j.grading_key)
        """,
        event.problemId());
  }
}
