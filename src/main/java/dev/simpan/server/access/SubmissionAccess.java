package dev.simpan.server.access;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Who may know of a submission or a run, and what they are told of it. Templates reach it by its
 * name.
 */
@Named
@Singleton
public class SubmissionAccess {
  private final ProblemAccess problems;
  private final Sql sql;

  SubmissionAccess(ProblemAccess problems, Sql sql) {
    this.problems = problems;
    this.sql = sql;
  }

  /** Refuses a viewer who may not know that the submission exists. */
  public FeedbackPolicy toSubmission(Viewer viewer, long id) {
    String tables = "submission work join problem on problem.id = problem_id";
    String asStaff = "exists (select from (%s) known where known.id = %d)";
    // Authors ask far more often, and are spared the planning of the second question.
    return feedback(viewer, tables, "account_id = " + viewer.id(), id)
        .or(() -> feedback(viewer, tables, asStaff.formatted(staffWork(viewer), id), id))
        .orElseThrow(() -> Refusal.notFound("submission.not-found", id));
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

  /** Refuses a viewer who may not know that the run exists. A course's staff see no runs. */
  public FeedbackPolicy toRun(Viewer viewer, long id) {
    return feedback(
            viewer,
            "run work join revision on revision.id = revision_id join problem on problem.id = problem_id",
            "account_id = " + viewer.id(),
            id)
        .orElseThrow(() -> Refusal.notFound("trial.not-found", id));
  }

  /** The submissions that a viewer may know of, in the form in which a list reads them best. */
  public sealed interface Reach {
    record Everything() implements Reach {}

    record Own() implements Reach {}

    /** A query that gives their id, account_id, problem_id and verdict. */
    record Staff(String query) implements Reach {}
  }

  public Reach reachOf(Viewer viewer) {
    if (problems.managesAll(viewer)) {
      return new Reach.Everything();
    }
    String staff = "select from membership where account_id = ? and role <> 'LEARNER' limit 1";
    return viewer.inACourse() && sql.first(staff, row -> true, viewer.id()).isPresent()
        ? new Reach.Staff(
            "select id, account_id, problem_id, verdict from submission where account_id = %d union all %s"
                .formatted(viewer.id(), staffWork(viewer)))
        : new Reach.Own();
  }

  /** A condition on the table {@code code_comment}, of a submission that the viewer may know of. */
  public String commentsSeenBy(Viewer viewer) {
    return """
        (%s or exists (select from submission where id = submission_id and account_id = %2$d)
          or course_id in (select course_id from membership where account_id = %2$d and role <> 'LEARNER'))
        """
        .formatted(problems.managesAll(viewer), viewer.id());
  }

  /** A condition on the table {@code account}: whether its work counts in reports on a class. */
  public static String countsAsLearner() {
    return """
        not account.admin and account.id not in (select account_id from membership where role = 'TEACHER')
        """;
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

  private Optional<FeedbackPolicy> feedback(Viewer viewer, String tables, String known, long id) {
    return sql.first(
        """
        select explanations, answers, %s as manages,
          case when %s then published_id else last_shown_id end as known_revision
        from %s where work.id = ? and (%s or %s)
        """
            .formatted(
                problems.managedBy(viewer),
                problems.seenBy(viewer),
                tables,
                problems.managesAll(viewer),
                known),
        row ->
            new FeedbackPolicy(
                row.getBoolean("explanations"),
                row.getBoolean("answers") || row.getBoolean("manages"),
                /* hiddenTests= */ row.getBoolean("manages"),
                Optional.ofNullable(row.getObject("known_revision", Long.class))),
        id);
  }
}
