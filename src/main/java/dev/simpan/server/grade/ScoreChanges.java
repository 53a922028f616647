package dev.simpan.server.grade;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whose scores a revision would change. Its preview reaches it by its name. */
@Named
@Singleton
public class ScoreChanges {
  private static final int MAX_ASSIGNMENTS = 10;
  private static final int MAX_LEARNERS = 500;

  private final Assignments assignments;
  private final CourseMembers members;
  private final CourseAccess access;
  private final Sql sql;

  ScoreChanges(Assignments assignments, CourseMembers members, CourseAccess access, Sql sql) {
    this.assignments = assignments;
    this.members = members;
    this.access = access;
    this.sql = sql;
  }

  public record Shift(CourseMember learner, double from, double to) {}

  /** Of very many, the first. */
  public record Outcome(Assignment assignment, List<Shift> shifts, long total) {}

  private record Target(long courseId, long assignmentId, long problemId, long revisionId) {}

  /**
   * In the latest assignments of the viewer's courses. Final and overridden scores do not change.
   */
  public List<Outcome> of(Viewer viewer, String slug, int revision) {
    Map<Long, Course> taught =
        access.changeableBy(viewer).stream()
            .collect(Collectors.toMap(Course::id, course -> course));
    return sql
        .list(
            """
            select a.course_id, a.id, problem.id, revision.id
            from problem join revision on revision.problem_id = problem.id
              join assignment_problem p on p.problem_id = problem.id join assignment a on a.id = assignment_id
            where problem.slug = ? and number = ? and a.course_id = any(?::bigint[]) and not finalised
            order by a.id desc limit ?
            """,
            row -> new Target(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
            slug,
            revision,
            Sql.ids(taught.keySet().stream()),
            MAX_ASSIGNMENTS)
        .stream()
        .map(
            target ->
                outcome(
                    access.asTeacher(viewer, requireNonNull(taught.get(target.courseId())).slug()),
                    target))
        .toList();
  }

  private Outcome outcome(Seat seat, Target target) {
    Assignment assignment = assignments.whole(seat.course(), target.assignmentId());
    Map<Long, List<Double>> changed =
        sql.map(
            """
            select * from (%s) compared where score <> next_score and account_id not in (
              select account_id from score_override where assignment_id = ? and problem_id = ?)
            """
                .formatted(Marks.compared(assignment, target.problemId(), target.revisionId())),
            row -> row.getLong("account_id"),
            row -> List.of(row.getDouble("score"), row.getDouble("next_score")),
            assignment.id(),
            target.problemId());
    List<Shift> shifts =
        members.learners(seat, "").stream()
            .flatMap(
                learner ->
                    Stream.ofNullable(changed.get(learner.id()))
                        .map(scores -> new Shift(learner, scores.get(0), scores.get(1))))
            .limit(MAX_LEARNERS)
            .toList();
    return new Outcome(assignment, shifts, changed.size());
  }
}
