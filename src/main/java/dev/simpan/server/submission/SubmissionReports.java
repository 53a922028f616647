package dev.simpan.server.submission;

import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.io.Interaction;
import dev.simpan.server.access.FeedbackPolicy;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.QueueTicket;
import dev.simpan.server.score.ScoreColumns;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what a viewer may see of a submission. */
@Singleton
@Transactional
public class SubmissionReports {
  private static final int HISTORY_LENGTH = 10;

  private final RevisionJudge revisionJudge;
  private final Blobs blobs;
  private final Sql sql;
  private final SubmissionAccess access;
  private final RevisionContents contents;
  private final PackageCache packages;

  SubmissionReports(
      RevisionJudge revisionJudge,
      Blobs blobs,
      Sql sql,
      SubmissionAccess access,
      RevisionContents contents,
      PackageCache packages) {
    this.packages = packages;
    this.revisionJudge = revisionJudge;
    this.blobs = blobs;
    this.sql = sql;
    this.access = access;
    this.contents = contents;
  }

  /**
   * Its place in the queue, if it is the viewer's own and waits for its first verdict. In a rush,
   * most are.
   */
  @Transactional(Transactional.TxType.SUPPORTS)
  Optional<QueueTicket> waiting(Viewer viewer, long id) {
    return sql.first(
        "select from submission work where id = ? and status = 'QUEUED' and judgement_id is null and "
            + access.isOwn(viewer),
        row -> new QueueTicket(JudgeTask.FIRST, id),
        id);
  }

  public SubmissionReport of(Viewer viewer, long id) {
    FeedbackPolicy feedback = access.toSubmission(viewer, id);
    var submission = Submission.get(id);
    var revision = Revision.get(submission.revisionId);
    Optional<JudgedRevision> judged = revisionJudge.current(submission);
    Map.Entry<String, String> authorAndSlug =
        sql.first(
                "select username, slug from account, problem where account.id = ? and problem.id = ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                submission.accountId,
                submission.problemId)
            .orElseThrow();
    return new SubmissionReport(
        id,
        authorAndSlug.getKey(),
        authorAndSlug.getValue(),
        knownAs(feedback, revision).settings().title(),
        revision.number,
        submission.createdAt,
        submission.asSource(),
        submission.status,
        submission.testsDone,
        revision.testCount,
        judged.map(JudgedRevision::judgement).map(SubmissionReport.Outcome::of).orElse(null),
        judged.map(result -> evidence(feedback, result)).orElse(null),
        judged.isPresent() ? history(id) : List.of());
  }

  /** A revision from after its problem was hidden may be another problem altogether. */
  private static Revision knownAs(FeedbackPolicy feedback, Revision judgedOn) {
    return feedback
        .knownRevision()
        .filter(id -> !id.equals(judgedOn.id))
        .map(Revision::get)
        .orElse(judgedOn);
  }

  private SubmissionReport.@Nullable Evidence evidence(
      FeedbackPolicy feedback, JudgedRevision judged) {
    TestFailure failure = judged.judgement().failure();
    Optional<RevisionTest> test = judged.failingTest();
    if (failure == null || !(feedback.hiddenTests() || isKnownSample(feedback, failure, test))) {
      return null;
    }
    boolean dialogue = failure.sample() && packages.isInteractive(judged.content());
    return new SubmissionReport.Evidence(
        failure,
        test.map(RevisionTest::name).orElse(""),
        test.filter(unused -> !dialogue).map(RevisionTest::input).map(blobs::excerpt).orElse(null),
        dialogue ? Interaction.of(failure.output()) : null);
  }

  private boolean isKnownSample(
      FeedbackPolicy feedback, TestFailure failure, Optional<RevisionTest> test) {
    return failure.sample()
        && test.isPresent()
        && feedback
            .knownRevision()
            .filter(id -> contents.of(id).hasSampleLike(test.get()))
            .isPresent();
  }

  /** Leaves out a ruling that the next one only confirmed, unless it is the one just before. */
  private List<SubmissionReport.EarlierVerdict> history(long id) {
    return sql.list(
        """
        select * from (
          select j.verdict, score, max_score, minimised, r.number, ruling.id,
            lead(j.verdict) over w as next_verdict, lead(score) over w as next_score,
            lead(ruling.created_at) over w as replaced_at,
            lead(j.grading_key) over w <> j.grading_key as tests_changed,
            lead(ruling.id, 2) over w is null as latest
          from ruling
            join judgement j on j.id = ruling.judgement_id
            join revision r on r.id = ruling.revision_id
          where ruling.submission_id = ? window w as (order by ruling.id)
        ) rulings
        where replaced_at is not null and (latest or verdict <> next_verdict or score <> next_score)
        order by id desc limit ?
        """,
        row ->
            new SubmissionReport.EarlierVerdict(
                Verdict.valueOf(row.getString("verdict")),
                ScoreColumns.read(row),
                row.getInt("number"),
                row.getTimestamp("replaced_at").toInstant(),
                row.getBoolean("tests_changed")),
        id,
        HISTORY_LENGTH);
  }
}
