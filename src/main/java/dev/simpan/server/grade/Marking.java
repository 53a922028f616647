package dev.simpan.server.grade;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseArchived;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Courses;
import dev.simpan.server.course.Points;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;

/** What staff decide about scores: overrides, and finalising. Each is recorded. */
@Singleton
@Transactional
class Marking {
  private static final int MAX_REASON_LENGTH = 500;

  private final Marks marks;
  private final Assignments assignments;

  private final CourseHistory history;
  private final Clock clock;
  private final Sql sql;

  Marking(Marks marks, Assignments assignments, CourseHistory history, Clock clock, Sql sql) {

    this.marks = marks;
    this.assignments = assignments;

    this.history = history;
    this.clock = clock;
    this.sql = sql;
  }

  void override(
      Seat by,
      Assignment assignment,
      CourseMember learner,
      AssignedProblem problem,
      double sent,
      String typedReason) {
    requireAllowed(by, assignment);
    double score = CourseFields.upTo(problem.points(), sent, Message.of("grade.score"));
    String reason = CourseFields.prose(typedReason, MAX_REASON_LENGTH, Message.of("grade.reason"));
    if (reason.isEmpty()) {
      throw Refusal.invalid("grade.no-reason");
    }
    double before = marks.of(assignment, learner).on(problem).score();
    sql.execute(
        """
        insert into score_override values (?, ?, ?, ?, ?, ?) on conflict (assignment_id, account_id, problem_id)
        do update set score = excluded.score, reason = excluded.reason, author = excluded.author
        """,
        assignment.id(),
        learner.id(),
        problem.id(),
        score,
        reason,
        by.viewer().name());
    history.add(
        by,
        Message.of(
            "history.overridden",
            assignment.title(),
            learner.label(),
            problem.slug(),
            Points.text(before),
            Points.text(score),
            reason));
  }

  void withdrawOverride(
      Seat by, Assignment assignment, CourseMember learner, AssignedProblem problem) {
    requireAllowed(by, assignment);
    ProblemMark mark = marks.of(assignment, learner).on(problem);
    String delete =
        "delete from score_override where (assignment_id, account_id, problem_id) = (?, ?, ?)";
    if (sql.execute(delete, assignment.id(), learner.id(), problem.id()) > 0) {
      history.add(
          by,
          Message.of(
              "history.override-withdrawn",
              assignment.title(),
              learner.label(),
              problem.slug(),
              Points.text(mark.score()),
              Points.text(mark.workedOut())));
    }
  }

  /** An archived course's grades must not follow later tests or submissions. */
  void fileAll(@Observes CourseArchived event) {
    for (Assignment assignment :
        Gradebook.of(event.by(), assignments, clock.instant()).assignments()) {
      setFinal(event.by(), assignment.slug(), true);
    }
  }

  /** Finalising again changes nothing. Reopening throws the stored scores away. */
  void setFinal(Seat by, String slug, boolean finalised) {
    Courses.lock(sql, by.course());
    Assignment assignment = assignments.get(by, slug);
    if (assignment.finalised() == finalised) {
      return;
    }
    sql.execute("delete from final_score where assignment_id = ?", assignment.id());
    long pending = finalised ? marks.file(assignment) : 0;
    if (pending > 0) {
      throw Refusal.conflict("grade.still-pending", pending, assignment.title());
    }
    sql.execute("update assignment set finalised = ? where id = ?", finalised, assignment.id());
    history.add(
        by,
        finalised
            ? Message.of("history.finalised", assignment.title())
            : Message.of("history.reopened", assignment.title()));
  }

  private static void requireAllowed(Seat by, Assignment assignment) {
    if (!by.mayOverride(assignment.finalised())) {
      throw Refusal.forbidden("grade.final-for-teachers");
    }
  }
}
