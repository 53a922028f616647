package dev.simpan.server.publishing;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.submission.JudgementEntity;
import dev.simpan.server.submission.RevisionJudge;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Finds the verdicts that publishing an earlier revision again would change. It judges the
 * submissions that have come since, and publishing adopts those judgements.
 */
@Singleton
public class RollbackPreview implements Task {
  private static final TaskType TYPE = new TaskType("preview-rollback", Lane.UPKEEP, 20);

  /** Each submission with a verdict on other tests, and its latest judgement on the revision's. */
  private static final String OUTDATED =
      """
      from revision r
        join submission s on s.problem_id = r.problem_id
        join judgement old on old.id = s.judgement_id and old.grading_key <> r.grading_key
        left join lateral (
          select verdict, score from judgement j
          where j.submission_id = s.id and j.grading_key = r.grading_key
            and j.id >= s.first_valid_judgement_id
          order by j.id desc limit 1
        ) again on true
      """;

  /** Without scores of its own, a judgement has 100 or 0. */
  private static final String POINTS =
      "coalesce(%1$s.score, case %1$s.verdict when 'AC' then 100 else 0 end)";

  private static final String CHANGED =
      "where r.id = ? and again.verdict is not null and (again.verdict, %s) <> (old.verdict, %s)"
          .formatted(POINTS.formatted("again"), POINTS.formatted("old"));

  private final RevisionJudge revisionJudge;
  private final RevisionContents contents;
  private final TaskQueue queue;
  private final Notifications notifications;
  private final Sql sql;

  RollbackPreview(
      RevisionJudge revisionJudge,
      RevisionContents contents,
      TaskQueue queue,
      Notifications notifications,
      Sql sql) {
    this.revisionJudge = revisionJudge;
    this.contents = contents;
    this.queue = queue;
    this.notifications = notifications;
    this.sql = sql;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  /** How far it has come. It is begun if anything is left to do. */
  @Transactional
  public Draft.Stage follow(long revisionId) {
    Draft.Stage stage =
        sql.first(
                "select count(again.verdict), count(*) " + OUTDATED + "where r.id = ?",
                row ->
                    new Draft.Stage(
                        Message.of("revision.previewing"), row.getLong(1), row.getLong(2)),
                revisionId)
            .orElseThrow();
    if (stage.done() < stage.total() && !queue.holds(TYPE, revisionId)) {
      queue.add(TYPE, revisionId);
    }
    return stage;
  }

  public long count(long revisionId) {
    return sql.number("select count(*) " + OUTDATED + CHANGED, revisionId);
  }

  public List<VerdictChanges.Item> some(long revisionId, int offset, int limit) {
    return sql.list(
        """
        select s.id as submission_id, username, old.verdict as old_verdict, again.verdict as new_verdict, '' as test_name,
          case when coalesce(old.score, again.score) is not null then %s end as old_score,
          case when coalesce(old.score, again.score) is not null then %s end as new_score
        %s join account on account.id = s.account_id %s order by s.id offset ? limit ?
        """
            .formatted(POINTS.formatted("old"), POINTS.formatted("again"), OUTDATED, CHANGED),
        VerdictChanges.Item::read,
        revisionId,
        offset,
        limit);
  }

  /** One submission a turn, so that other admins' work gets its own. */
  @Override
  public Next run(long revisionId, JudgeCore core) throws IOException, InterruptedException {
    VerdictChanges.Pending next = next(revisionId).orElse(null);
    if (next == null) {
      return Next.DONE;
    }
    keep(
        revisionId,
        next.id(),
        revisionJudge.regrade(core, next.source(), next.current(), contents.of(revisionId)));
    return Next.AGAIN;
  }

  @Override
  public void giveUp(long revisionId) {
    next(revisionId)
        .ifPresent(
            next -> keep(revisionId, next.id(), Judgement.judgeError(Message.of("judge.fault"))));
  }

  @Transactional
  Optional<VerdictChanges.Pending> next(long revisionId) {
    return sql.first(
            "select s.id "
                + OUTDATED
                + "where r.id = ? and again.verdict is null order by s.id limit 1",
            row -> row.getLong(1),
            revisionId)
        .map(Submission::get)
        .map(
            found ->
                new VerdictChanges.Pending(
                    found.id, found.asSource(), revisionJudge.current(found).orElseThrow()));
  }

  @Transactional
  void keep(long revisionId, long submissionId, Judgement judgement) {
    JudgementEntity.add(submissionId, Revision.get(revisionId), judgement);
    notifications.send(Draft.topic(revisionId));
  }
}
