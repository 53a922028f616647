package dev.simpan.server.access;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;

/**
 * Who may know of a submission or a run, and what they are told of it. Templates reach it by its
 * name.
 */
@Named
@Singleton
public class SubmissionAccess {
  private final ProblemAccess problems;
  private final ExamAccess exams;
  private final Sql sql;

  SubmissionAccess(ProblemAccess problems, ExamAccess exams, Sql sql) {
    this.exams = exams;
    this.problems = problems;
    this.sql = sql;
  }

  /** Refuses a viewer who may not know that the submission exists. */
  public FeedbackPolicy toSubmission(Viewer viewer, long id) {
    String tables = "submission work join problem on problem.id = problem_id";
    String asStaff = "exists (select from (%s) known where known.id = %d)";
    Sittings sittings = exams.sittings(viewer);
    // Authors ask far more often, and are spared the planning of the second question.
    return feedback(sittings, tables, "account_id = " + Sql.bound(viewer.id()), id)
        .or(() -> feedback(sittings, tables, asStaff.formatted(staffWork(viewer), id), id))
        .orElseThrow(() -> sittings.explain(Refusal.notFound("submission.not-found", id)));
  }

  /** The same for one whose problem the viewer must manage. */
  public void requireManager(Viewer viewer, long id) {
    if (!toSubmission(viewer, id).hiddenTests()) {
      throw Refusal.forbidden("access.not-your-problem");
    }
  }

  /** A judge error holds a course's grades up, so its teachers may mend that on any problem. */
  public boolean mayRejudge(Viewer viewer, long id) {
    return problems.managesAny(viewer)
        && (toSubmission(viewer, id).hiddenTests()
            || sql.number("select count(*) from submission where id = ? and verdict = 'JE'", id)
                > 0);
  }

  /**
   * Refuses a viewer who may not know that the run exists. A course's staff see no runs. One shows
   * samples, so it closes with its exam.
   */
  public FeedbackPolicy toRun(Viewer viewer, long id) {
    Sittings sittings = exams.sittings(viewer);
    return feedback(
            sittings,
            "run work join revision on revision.id = revision_id join problem on problem.id = problem_id",
            "account_id = %s and (not %s or %s)"
                .formatted(
                    Sql.bound(viewer.id()),
                    sittings.haveClosed("problem.id"),
                    problems.seenIn(sittings)),
            id)
        .orElseThrow(() -> sittings.explain(Refusal.notFound("trial.not-found", id)));
  }

  /** The submissions that a viewer may know of, in the form in which a list reads them best. */
  public sealed interface Reach {
    record Everything() implements Reach {}

    record Own() implements Reach {}

    /** A query that gives their id, account_id, problem_id and verdict. One person's are few. */
    record Some(String query, boolean few) implements Reach {}
  }

  public Reach reachOf(Viewer viewer) {
    if (problems.managesAll(viewer)) {
      return new Reach.Everything();
    }
    String staff = "select from membership where account_id = ? and role <> 'LEARNER' limit 1";
    Sittings sittings = exams.sittings(viewer);
    if (!viewer.inACourse() || sql.first(staff, row -> true, viewer.id()).isEmpty()) {
      return own(sittings);
    }
    return new Reach.Some(
        sittings.lock().isPresent()
            ? ownWork(sittings)
            : "%s union all select * from (%s) work where %s"
                .formatted(ownWork(sittings), staffWork(viewer), sittings.reachWork("problem_id")),
        /* few= */ false);
  }

  /** The part of {@link #reachOf} that the viewer has sent. */
  public Reach ownReachOf(Viewer viewer) {
    return own(exams.sittings(viewer));
  }

  /**
   * The same as a condition on a submission named {@code work}, for what is summed up from them.
   */
  public String isOwn(Viewer viewer) {
    return isOwn(exams.sittings(viewer));
  }

  /** A condition on the table {@code code_comment}, of a submission that the viewer may know of. */
  public String commentsSeenBy(Viewer viewer) {
    return """
        (%s or exists (select from submission where id = submission_id and account_id = %2$s)
          or course_id in (select course_id from membership where account_id = %2$s and role <> 'LEARNER'))
        """
        .formatted(problems.managesAll(viewer), Sql.bound(viewer.id()));
  }

  /** A condition on the table {@code account}: whether its work counts in reports on a class. */
  public static String countsAsLearner() {
    return """
        not account.admin and account.id not in (select account_id from membership where role = 'TEACHER')
        """;
  }

  private static Reach own(Sittings sittings) {
    return sittings.restrict()
        ? new Reach.Some(ownWork(sittings), /* few= */ true)
        : new Reach.Own();
  }

  private static String ownWork(Sittings sittings) {
    return "select id, account_id, problem_id, verdict from submission work where "
        + isOwn(sittings);
  }

  private static String isOwn(Sittings sittings) {
    return "work.account_id = %s and %s"
        .formatted(Sql.bound(sittings.viewer().id()), sittings.reachWork("work.problem_id"));
  }

  /**
   * What counts for the viewer's courses or was filed as a grade, from the learners whom they look
   * after, and what was sent to the problems that they manage.
   */
  private String staffWork(Viewer viewer) {
    return """
        select c.id, c.account_id, c.problem_id, c.verdict from counted_submission c
          join membership staff on staff.account_id = %1$d and %2$s
        union all
        select s.id, s.account_id, s.problem_id, s.verdict from final_score f
          join submission s on s.id = f.submission_id
          join learner_time c on c.assignment_id = f.assignment_id and c.account_id = f.account_id
          join membership staff on staff.account_id = %1$d and %2$s
        union all
        select s.id, s.account_id, s.problem_id, s.verdict from submission s
          join problem on problem.id = s.problem_id where %3$s
        """
        .formatted(viewer.id(), CourseAccess.looksAfter("c"), problems.managedBy(viewer));
  }

  private Optional<FeedbackPolicy> feedback(
      Sittings sittings, String tables, String known, long id) {
    Viewer viewer = sittings.viewer();
    return sql.first(
            """
        select problem.id, explanations, answers, %s as manages,
          case when %s then published_id else last_shown_id end as known_revision
        from %s where work.id = ? and (%s or %s) and %s
        """
                .formatted(
                    problems.managedBy(viewer),
                    problems.seenIn(sittings),
                    tables,
                    problems.managesAll(viewer),
                    known,
                    sittings.reachWork("problem.id")),
            row ->
                Map.entry(
                    row.getLong("id"),
                    new FeedbackPolicy(
                        row.getBoolean("explanations"),
                        row.getBoolean("answers") || row.getBoolean("manages"),
                        /* hiddenTests= */ row.getBoolean("manages"),
                        Optional.ofNullable(row.getObject("known_revision", Long.class)))),
            id)
        .map(
            found ->
                found.getValue().hiddenTests()
                    ? found.getValue()
                    : found.getValue().within(exams.allowance(viewer, found.getKey())));
  }
}
