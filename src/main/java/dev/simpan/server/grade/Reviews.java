package dev.simpan.server.grade;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.submission.SubmissionReports;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Gathers what the page of one learner's work shows. */
@Singleton
class Reviews {
  private static final int MAX_ATTEMPTS = 50;

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final CodeComments comments;
  private final SubmissionReports reports;
  private final Sql sql;

  Reviews(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      CodeComments comments,
      SubmissionReports reports,
      Sql sql) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.comments = comments;
    this.reports = reports;
    this.sql = sql;
  }

  /**
   * @param submission one that counts, or 0 for the one that gives the score
   * @param section the one whose learners come before and after, or empty
   */
  Review of(
      Seat seat, String slug, long learnerId, String problemSlug, long submission, String section) {
    Assignment assignment = assignments.get(seat, slug);
    CourseMember learner = members.learner(seat, learnerId);
    AssignedProblem problem = assignment.problem(problemSlug);
    ProblemMark mark = marks.of(assignment, learner).on(problem);
    long wanted = submission == 0 ? mark.submission() : submission;
    List<Review.Try> attempts = attempts(assignment, learner, mark, wanted);
    if (wanted != mark.submission()
        && attempts.stream().noneMatch(attempt -> attempt.id() == wanted)) {
      throw Refusal.notFound("submission.not-found", wanted);
    }
    SubmissionReport shown = wanted == 0 ? null : reports.of(seat.viewer(), wanted);
    List<CourseMember> round = round(seat, assignment, problem, learner, section);
    int place = round.indexOf(learner);
    return new Review(
        assignment,
        learner,
        mark,
        attempts,
        shown,
        shown == null ? List.of() : comments.on(seat.viewer(), shown),
        place > 0 ? round.get(place - 1) : null,
        place + 1 < round.size() ? round.get(place + 1) : null);
  }

  /** Of many, the latest. Those that matter are never left out. */
  private List<Review.Try> attempts(
      Assignment assignment, CourseMember learner, ProblemMark mark, long wanted) {
    return sql.list(
        """
        select * from (
          select id, created_at, verdict, late_days, comments from counted_submission s, lateral (
            select count(*) as comments from code_comment c where submission_id = s.id and c.course_id = s.course_id) n
          where (assignment_id, account_id, problem_id) = (?, ?, ?)
          order by id in (?, ?) or comments > 0 desc, created_at desc limit ?
        ) listed order by created_at desc, id desc
        """,
        row -> {
          String verdict = row.getString("verdict");
          return new Review.Try(
              row.getLong("id"),
              row.getTimestamp("created_at").toInstant(),
              verdict == null ? null : Verdict.valueOf(verdict),
              row.getInt("late_days"),
              row.getLong("comments"));
        },
        assignment.id(),
        learner.id(),
        mark.problem().id(),
        mark.submission(),
        wanted,
        MAX_ATTEMPTS);
  }

  /** This learner, among those who have sent something for the problem. */
  private List<CourseMember> round(
      Seat seat,
      Assignment assignment,
      AssignedProblem problem,
      CourseMember learner,
      String section) {
    if (!seat.isStaff()) {
      return List.of(learner);
    }
    var senders =
        Set.copyOf(
            sql.list(
                "select distinct account_id from counted_submission where assignment_id = ? and problem_id = ?",
                row -> row.getLong(1),
                assignment.id(),
                problem.id()));
    return members.learners(seat, section).stream()
        .filter(other -> other.equals(learner) || senders.contains(other.id()))
        .toList();
  }
}
