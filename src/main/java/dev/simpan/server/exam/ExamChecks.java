package dev.simpan.server.exam;

import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.AssignmentTerms;
import dev.simpan.server.classroom.SiteAddresses;
import dev.simpan.server.course.JoinLinks;
import dev.simpan.server.database.Sql;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** What a teacher should know of an exam or a contest. Its overview reaches it by its name. */
@Named
@Singleton
public class ExamChecks {
  private final ExamAccess exams;
  private final JoinLinks links;
  private final Sql sql;
  private final SiteAddresses addresses;

  ExamChecks(ExamAccess exams, JoinLinks links, Sql sql, SiteAddresses addresses) {
    this.exams = exams;
    this.links = links;
    this.sql = sql;
    this.addresses = addresses;
  }

  /**
   * @param known the slugs of its problems that are public, or that another assignment opens first
   * @param links the course's, which only a teacher gets
   */
  public record Outlook(
      boolean locksLong,
      ExamAccess.Span span,
      List<String> known,
      List<JoinLinks.Link> links,
      String origin) {}

  public Outlook of(Seat seat, Assignment assignment) {
    ExamAccess.Span span = exams.span(assignment.id());
    List<String> known =
        sql.list(
            """
            select slug from assignment_problem own join problem on problem.id = problem_id
            where assignment_id = ? and (visible or exists (
              select from assignment_problem other join assignment a on a.id = other.assignment_id
                join assignment_span using (assignment_id)
              where other.problem_id = problem.id and a.id <> own.assignment_id and first_opening < ?
                and (kind <> 'EXAM' or released)))
            order by place
            """,
            row -> row.getString(1),
            assignment.id(),
            span.lastEnd());
    AssignmentTerms terms = assignment.terms();
    return new Outlook(
        terms.rules().lockdown() && terms.dueAt().isAfter(terms.opensAt().plus(Duration.ofDays(1))),
        span,
        known,
        seat.mayChange() ? links.of(seat.course()) : List.of(),
        addresses.current().url());
  }
}
