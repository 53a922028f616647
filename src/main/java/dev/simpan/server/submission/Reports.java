package dev.simpan.server.submission;

import dev.simpan.core.judge.Failure;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.account.Account;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what a viewer may see of a submission. */
@Singleton
@Transactional
public class Reports {
  private static final int HISTORY_LENGTH = 10;

  private final Grader grader;
  private final Blobs blobs;
  private final Sql sql;

  Reports(Grader grader, Blobs blobs, Sql sql) {
    this.grader = grader;
    this.blobs = blobs;
    this.sql = sql;
  }

  public Report of(Viewer viewer, long id) {
    var submission = Submission.seenBy(viewer, id);
    var revision = Revision.get(submission.revisionId);
    Optional<Graded> graded = grader.current(submission);
    return new Report(
        id,
        Account.<Account>findById(submission.accountId).username,
        CatalogEntry.get(submission.problemId).slug,
        revision.profile().title(),
        revision.number,
        submission.createdAt,
        submission.asSource(),
        submission.status,
        submission.testsDone,
        revision.testCount,
        graded.map(Graded::judgement).map(Report.Outcome::of).orElse(null),
        graded.map(result -> evidence(viewer, result)).orElse(null),
        graded.isPresent() ? history(id) : List.of());
  }

  private Report.@Nullable Evidence evidence(Viewer viewer, Graded graded) {
    Failure failure = graded.judgement().failure();
    Optional<StoredTest> test = graded.failingTest();
    boolean open =
        test.map(StoredTest::sample).orElse(false) && graded.judgement().verdict() != Verdict.JE;
    if (failure == null || !(open || viewer.admin())) {
      return null;
    }
    return new Report.Evidence(
        failure,
        test.map(StoredTest::name).orElse(""),
        test.map(StoredTest::input).map(blobs::excerpt).orElse(null));
  }

  /** Leaves out a ruling that the next one only confirmed, unless it is the one just before. */
  private List<Report.EarlierVerdict> history(long id) {
    return sql.list(
        """
        select * from (
          select j.verdict, r.number, ruling.id,
            lead(j.verdict) over w as next_verdict,
            lead(ruling.created_at) over w as replaced_at,
            lead(j.grading_key) over w <> j.grading_key as tests_changed,
            lead(ruling.id, 2) over w is null as latest
          from ruling
            join judgement j on j.id = ruling.judgement_id
            join revision r on r.id = ruling.revision_id
          where ruling.submission_id = ? window w as (order by ruling.id)
        ) rulings
        where replaced_at is not null and (latest or verdict <> next_verdict)
        order by id desc limit ?
        """,
        row ->
            new Report.EarlierVerdict(
                Verdict.valueOf(row.getString("verdict")),
                row.getInt("number"),
                row.getTimestamp("replaced_at").toInstant(),
                row.getBoolean("tests_changed")),
        id,
        HISTORY_LENGTH);
  }
}
