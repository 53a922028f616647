package dev.simpan.server.access;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Instant;

/**
 * Who may see and manage problems. Each rule is a condition on the table {@code problem}, so lists
 * and single answers cannot differ. Templates reach it by its name.
 */
@Named
@Singleton
public class ProblemAccess {
  private final Sql sql;
  private final ExamAccess exams;

  ProblemAccess(Sql sql, ExamAccess exams) {
    this.sql = sql;
    this.exams = exams;
  }

  /** Whether the viewer looks after the whole server: its accounts, and every problem. */
  public boolean managesAll(Viewer viewer) {
    return viewer.role() == Role.ADMIN;
  }

  public boolean managesAny(Viewer viewer) {
    return managesAll(viewer) || viewer.role() == Role.TEACHER;
  }

  /**
   * Whether the viewer may read a published problem, and send programs for it. A hidden one opens
   * to a learner with their assignment, and to the staff as soon as it is assigned. It stays open,
   * except between an exam's end and its release.
   */
  public String seenBy(Viewer viewer) {
    return seenIn(exams.sittings(viewer));
  }

  /** At the moment when a request was received, which may have waited past an exam's end. */
  public String seenBy(Viewer viewer, Instant receivedAt) {
    return seenIn(exams.sittings(viewer, receivedAt));
  }

  /** For a problem that the viewer does not see, whether or not it exists. */
  public Refusal notFound(Viewer viewer, String slug) {
    Sittings sittings = exams.sittings(viewer);
    return sittings.explain(
        holds(sittings.haveClosed("problem.id"), slug)
            ? Refusal.notFound("exam.problem-closed")
            : Refusal.notFound("catalog.no-such-problem", slug));
  }

  String seenIn(Sittings sittings) {
    Viewer viewer = sittings.viewer();
    if (managesAll(viewer)) {
      return "true";
    }
    if (sittings.lock().isPresent()) {
      return sittings.reachProblem("problem.id");
    }
    return !viewer.inACourse()
        ? "problem.visible"
        : """
          (%4$s and (problem.visible or %1$s or problem.id in (
            select problem_id from assignment_problem where assignment_id in (
              select assignment_id from learner_time w where account_id = %2$s and %3$s
              union all
              select id from assignment join membership using (course_id)
              where account_id = %2$s and role <> 'LEARNER'))))
          """
            .formatted(
                managedBy(viewer),
                Sql.bound(viewer.id()),
                sittings.showProblems("w"),
                sittings.reachProblem("problem.id"));
  }

  /** Whether the viewer may change a problem and its policy, and see its hidden tests. */
  public String managedBy(Viewer viewer) {
    return viewer.role() != Role.TEACHER
        ? Boolean.toString(managesAll(viewer))
        : """
          problem.id in (select problem_id from course_problem join membership using (course_id)
            where account_id = %d and role = 'TEACHER')
          """
            .formatted(viewer.id());
  }

  /**
   * Whether a teacher may put a problem into an assignment: a public one, one of their own, or one
   * that an admin has given the course already.
   */
  public String assignableBy(Seat seat) {
    return """
        (problem.visible or %s or problem.id in (
          select problem_id from assignment_problem join assignment a on a.id = assignment_id
          where a.course_id = %d))
        """
        .formatted(managedBy(seat.viewer()), seat.course().id());
  }

  public boolean mayManage(Viewer viewer, String slug) {
    return managesAll(viewer) || (managesAny(viewer) && holds(managedBy(viewer), slug));
  }

  /** Whether it is a course's own, which assignments open without its being public. */
  public boolean isOwned(String slug) {
    return holds("id in (select problem_id from course_problem)", slug);
  }

  /** Tells no more of the problem than the viewer may know. */
  public void requireManager(Viewer viewer, String slug) {
    if (!mayManage(viewer, slug)) {
      throw holds("published_id is not null and " + seenBy(viewer), slug)
          ? Refusal.forbidden("access.not-yours", slug)
          : Refusal.notFound("catalog.no-such-problem", slug);
    }
  }

  private boolean holds(String condition, String slug) {
    return sql.first(
            "select from problem where slug = ? and " + condition, row -> true, SafeText.of(slug))
        .isPresent();
  }
}
