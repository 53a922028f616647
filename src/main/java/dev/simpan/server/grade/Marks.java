package dev.simpan.server.grade;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.CountingRule;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works scores out on reading, so that no rejudge or extension can leave them stale. Postgres does
 * it, and gives one row for a learner and a problem however much they have sent.
 */
@Singleton
public class Marks {
  private static final int LEARNERS_PER_QUERY = 100;

  /**
   * What a submission keeps of its share depends on its lateness. One without a score yet could get
   * all that it keeps.
   */
  private static final String WORKED_OUT =
      """
      with tried as materialized (
        select account_id, problem_id, id, created_at, late_days,
          coalesce(verdict <> 'JE', false) as judged,
          status = 'DONE' and verdict <> 'JE' as settled,
          greatest(0, 100 - late_days * %2$s::float8) as kept,
          %3$s as share
        from %7$s where assignment_id = %1$d and %4$s
      )
      select account_id, problem_id, id as submission_id, points * share * kept / 100 as score, late_days,
        attempts, share = 1 as solved, unsettled
      from (
        select *, row_number() over cell as place, count(*) over cell as attempts, %6$s as unsettled from tried
        window cell as (partition by account_id, problem_id order by judged desc, %5$s created_at desc, id desc
          rows between unbounded preceding and unbounded following)
      ) ranked join assignment_problem using (problem_id) where assignment_id = %1$d and ranked.place = 1
      """;

  /** The submissions that count, as they would be judged on a revision. */
  private static final String ON_A_REVISION =
      """
      (select assignment_id, account_id, problem_id, c.id, created_at, late_days, status,
        coalesce(j.verdict, c.verdict) as verdict, coalesce(j.id, judgement_id) as judgement_id
      from counted_submission c left join lateral (
        select id, verdict from judgement where submission_id = c.id and verdict <> 'JE'
          and grading_key = (select grading_key from revision where id = %d)
        order by id desc limit 1) j on true) counted
      """;

  private final Sql sql;

  Marks(Sql sql) {
    this.sql = sql;
  }

  private record Cell(long accountId, long problemId) {
    static Cell read(ResultSet row) throws SQLException {
      return new Cell(row.getLong("account_id"), row.getLong("problem_id"));
    }
  }

  /** An expression on {@code counted_submission}: the part of its problem that it gets right. */
  public static String share(Assignment assignment) {
    return share(
        assignment.problems().stream().filter(AssignedProblem::scored).map(AssignedProblem::id));
  }

  private static String share(Stream<Long> scoredProblems) {
    return """
        coalesce(
          case when problem_id = any('%s') then (
            select least(1, greatest(0, score / max_score)) from judgement
            where id = judgement_id and max_score > 0 and not minimised) end,
          (verdict = 'AC')::integer, 0)
        """
        .formatted(Sql.ids(scoredProblems));
  }

  /** A query for each learner's score on one problem: {@code account_id, score, next_score}. */
  static String compared(Assignment assignment, long problemId, long revisionId) {
    String wanted = "problem_id = " + problemId;
    return "select account_id, now.score, next.score as next_score from (%s) now join (%s) next using (account_id)"
        .formatted(
            workedOut(assignment, wanted),
            workedOut(
                assignment,
                wanted,
                share(Stream.of(problemId)),
                ON_A_REVISION.formatted(revisionId)));
  }

  MarkRow of(Assignment assignment, CourseMember learner) {
    return rows(assignment, List.of(learner)).get(0);
  }

  /** In the learners' order. They are read as they are needed, a part of the class at a time. */
  public Stream<MarkRow> of(Assignment assignment, List<CourseMember> learners) {
    return IntStream.iterate(0, from -> from < learners.size(), from -> from + LEARNERS_PER_QUERY)
        .mapToObj(
            from -> learners.subList(from, Math.min(learners.size(), from + LEARNERS_PER_QUERY)))
        .flatMap(part -> rows(assignment, part).stream());
  }

  /** Stores what is worked out now, and gives the number of scores that are pending. */
  long file(Assignment assignment) {
    return sql.number(
        """
        with worked as (%s), filed as (
          insert into final_score
          select ?, account_id, problem_id, submission_id, score, late_days, attempts, solved from worked)
        select count(*) from worked where unsettled and (account_id, problem_id) not in (
          select account_id, problem_id from score_override where assignment_id = ?)
        """
            .formatted(workedOut(assignment, "true")),
        assignment.id(),
        assignment.id());
  }

  private List<MarkRow> rows(Assignment assignment, List<CourseMember> learners) {
    String wanted =
        "account_id = %s and problem_id = any('%s')"
            .formatted(
                // One learner's page is asked for far more often, and this keeps its plan for the
                // next.
                learners.size() == 1 ? "?::bigint" : "any(?::bigint[])",
                Sql.ids(assignment.problems().stream().map(AssignedProblem::id)));
    Object accounts =
        learners.size() == 1
            ? learners.get(0).id()
            : Sql.ids(learners.stream().map(CourseMember::id));
    String stored = " where assignment_id = %d and %s".formatted(assignment.id(), wanted);
    Map<Long, AssignedProblem> problems =
        assignment.problems().stream()
            .collect(Collectors.toMap(AssignedProblem::id, problem -> problem));
    Map<Cell, ProblemMark> marks =
        sql.map(
            assignment.finalised()
                ? "select *, false as unsettled from final_score" + stored
                : workedOut(assignment, wanted),
            Cell::read,
            row -> mark(requireNonNull(problems.get(row.getLong("problem_id"))), row),
            accounts);
    Map<Cell, ProblemMark.Overruling> overrulings =
        sql.map(
            "select * from score_override" + stored,
            Cell::read,
            row ->
                new ProblemMark.Overruling(
                    row.getDouble("score"), row.getString("reason"), row.getString("author")),
            accounts);
    var rows = new ArrayList<MarkRow>();
    for (CourseMember learner : learners) {
      var own = new ArrayList<ProblemMark>();
      for (AssignedProblem problem : assignment.problems()) {
        var cell = new Cell(learner.id(), problem.id());
        own.add(marks.getOrDefault(cell, ProblemMark.untried(problem)).with(overrulings.get(cell)));
      }
      rows.add(new MarkRow(learner, own));
    }
    return rows;
  }

  private static String workedOut(Assignment assignment, String learners) {
    return workedOut(assignment, learners, share(assignment), "counted_submission");
  }

  private static String workedOut(
      Assignment assignment, String learners, String share, String submissions) {
    boolean best = assignment.terms().counts() == CountingRule.BEST;
    return WORKED_OUT.formatted(
        assignment.id(),
        assignment.terms().latePenaltyPercent(),
        share,
        learners,
        best ? "share * kept desc, share desc, late_days," : "",
        best
            ? """
              coalesce(max(kept) filter (where not settled) over cell, 0)
                > coalesce(max(share * kept) filter (where settled) over cell, 0)
              """
            : """
              coalesce(max(created_at) filter (where not settled) over cell, '-infinity')
                >= coalesce(max(created_at) filter (where settled) over cell, '-infinity')
              """,
        submissions);
  }

  private static ProblemMark mark(AssignedProblem problem, ResultSet row) throws SQLException {
    return new ProblemMark(
        problem,
        row.getLong("submission_id"),
        Points.rounded(row.getDouble("score")),
        row.getInt("late_days"),
        row.getInt("attempts"),
        row.getBoolean("solved"),
        row.getBoolean("unsettled"),
        null);
  }
}
