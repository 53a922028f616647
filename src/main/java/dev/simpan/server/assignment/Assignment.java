package dev.simpan.server.assignment;

import dev.simpan.core.problem.statement.Statements;
import dev.simpan.server.access.Course;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.Points;
import dev.simpan.server.web.Refusal;
import io.quarkus.qute.RawString;
import java.util.List;

/**
 * Ordered problems with points and times, in one course.
 *
 * @param finalised whether its scores are stored, and no longer worked out
 */
public record Assignment(
    long id,
    Course course,
    String slug,
    AssignmentTerms terms,
    List<AssignedProblem> problems,
    boolean finalised) {
  public String path() {
    return course.path() + "/assignments/" + slug;
  }

  public String title() {
    return terms.title();
  }

  /** The description's Markdown, as HTML that is safe to show. */
  public RawString description() {
    return new RawString(Statements.preview(terms.description(), "", file -> false).html());
  }

  public double points() {
    return Points.rounded(problems.stream().mapToDouble(AssignedProblem::points).sum());
  }

  public AssignedProblem problem(String problemSlug) {
    return problems.stream()
        .filter(problem -> problem.slug().equals(problemSlug))
        .findFirst()
        .orElseThrow(
            () -> Refusal.notFound("assignment.lacks-problem", CourseFields.quoted(problemSlug)));
  }

  /** As a learner may know it before it opens to them. */
  Assignment sealed() {
    return new Assignment(
        id,
        course,
        slug,
        new AssignmentTerms(
            terms.title(),
            "",
            terms.opensAt(),
            terms.dueAt(),
            terms.lateUntil(),
            terms.latePenaltyPercent(),
            terms.sections(),
            terms.counts(),
            terms.languages(),
            terms.weight(),
            List.of()),
        List.of(),
        finalised);
  }
}
