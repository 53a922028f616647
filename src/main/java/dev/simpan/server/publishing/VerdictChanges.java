package dev.simpan.server.publishing;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.JudgedRevision;
import dev.simpan.server.submission.JudgementEntity;
import dev.simpan.server.submission.RevisionJudge;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A preview's walk through a problem's submissions, and the changed verdicts and scores that it
 * finds.
 */
@Singleton
@Transactional
public class VerdictChanges {
  private static final int BATCH = 2000;

  private final RevisionJudge revisionJudge;
  private final Sql sql;

  VerdictChanges(RevisionJudge revisionJudge, Sql sql) {
    this.revisionJudge = revisionJudge;
    this.sql = sql;
  }

  record Pending(long id, Source source, JudgedRevision current) {}

  /**
   * The test is the one that would fail, else the one that fails now. Without scores, both are
   * null.
   */
  public record Item(
      long submission,
      String author,
      Verdict from,
      Verdict to,
      String testName,
      @Nullable Double fromScore,
      @Nullable Double toScore) {
    static Item read(ResultSet row) throws SQLException {
      return new Item(
          row.getLong("submission_id"),
          row.getString("username"),
          Verdict.valueOf(row.getString("old_verdict")),
          Verdict.valueOf(row.getString("new_verdict")),
          row.getString("test_name"),
          row.getObject("old_score", Double.class),
          row.getObject("new_score", Double.class));
    }

    public String fromPoints() {
      return text(fromScore);
    }

    public String toPoints() {
      return text(toScore);
    }

    private static String text(@Nullable Double score) {
      return score == null ? "" : Score.text(score, Double.POSITIVE_INFINITY);
    }
  }

  /** The next submission with a verdict on other tests or limits than the revision's. */
  Optional<Pending> next(long revisionId) {
    Revision revision = Revision.get(revisionId);
    Draft draft = Draft.get(revisionId);
    return sql.first(
            """
            select s.id from submission s join judgement j on j.id = s.judgement_id
            where s.problem_id = ? and s.id > ? and j.grading_key <> ? order by s.id limit 1
            """,
            row -> row.getLong(1),
            revision.problemId,
            draft.previewedUpTo,
            revision.gradingKey)
        .map(Submission::get)
        .map(
            found ->
                new Pending(
                    found.id, found.asSource(), revisionJudge.current(found).orElseThrow()));
  }

  Draft.Stage stage(long revisionId) {
    return sql.first(
            """
            select count(*) filter (where id <= ?), count(*) from submission where problem_id = ?
            """,
            row ->
                new Draft.Stage(Message.of("revision.previewing"), row.getLong(1), row.getLong(2)),
            Draft.get(revisionId).previewedUpTo,
            Revision.get(revisionId).problemId)
        .orElseThrow();
  }

  void store(long revisionId, Pending subject, JudgedRevision after) {
    String advance =
        "update draft set previewed_up_to = ? where revision_id = ? and previewed_up_to < ?";
    if (sql.execute(advance, subject.id(), revisionId, subject.id()) == 0) {
      return;
    }
    JudgementEntity.add(subject.id(), Revision.get(revisionId), after.judgement());
    Judgement from = subject.current().judgement();
    Judgement to = after.judgement();
    boolean scored = from.score() != null || to.score() != null;
    if (from.verdict() != to.verdict() || from.points().points() != to.points().points()) {
      sql.execute(
          "insert into verdict_change values (?, ?, ?, ?, ?, ?::float8, ?::float8)",
          revisionId,
          subject.id(),
          from.verdict().name(),
          to.verdict().name(),
          after.failingTest().or(subject.current()::failingTest).map(RevisionTest::name).orElse(""),
          scored ? from.points().points() : null,
          scored ? to.points().points() : null);
    }
  }

  public long count(long revisionId) {
    return sql.number("select count(*) from verdict_change where revision_id = ?", revisionId);
  }

  /** All of them, read a batch at a time as they are taken. */
  public <T> Iterable<T> all(long revisionId, Function<Item, T> mapping) {
    return () ->
        Stream.iterate(0, offset -> offset + BATCH)
            .map(offset -> some(revisionId, offset, BATCH))
            .takeWhile(batch -> !batch.isEmpty())
            .flatMap(List::stream)
            .map(mapping)
            .iterator();
  }

  public List<Item> some(long revisionId, int offset, int limit) {
    return sql.list(
        """
        select c.*, a.username from (
          select * from verdict_change where revision_id = ? order by submission_id offset ? limit ?
        ) c join submission s on s.id = c.submission_id join account a on a.id = s.account_id
        order by s.id
        """,
        Item::read,
        revisionId,
        offset,
        limit);
  }
}
