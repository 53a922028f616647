package dev.simpan.server.grade;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.analysis.ClassMistakes;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;

/** One page on who has not begun, who is stuck, and what the class gets wrong alike. */
@Path("/")
public class LessonPages {
  private static final String LESSON = "/courses/{course}/assignments/{assignment}/lesson";
  private static final int MAX_STUCK = 200;

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final Catalog catalog;
  private final ClassMistakes mistakes;
  private final CourseAccess access;
  private final RenderLimit limit;
  private final Pages pages;
  private final RequestContext context;

  LessonPages(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      Catalog catalog,
      ClassMistakes mistakes,
      CourseAccess access,
      RenderLimit limit,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.catalog = catalog;
    this.mistakes = mistakes;
    this.access = access;
    this.limit = limit;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(LESSON)
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("section") @DefaultValue("") String section) {
    Seat seat = access.asStaff(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    return limit.large(
        () ->
            pages
                .of(
                    GradeTemplates.lesson(
                        seat,
                        assignment,
                        lesson(assignment, members.learners(seat, section)),
                        section,
                        members.sections(seat)))
                .show());
  }

  private Lesson lesson(Assignment assignment, List<CourseMember> learners) {
    List<MarkRow> rows = marks.of(assignment, learners).toList();
    return new Lesson(
        rows.size(),
        rows.stream().filter(row -> !row.begun()).map(MarkRow::learner).toList(),
        rows.stream()
            .flatMap(row -> row.marks().stream().map(mark -> new Lesson.Stuck(row.learner(), mark)))
            .filter(stuck -> !stuck.mark().done() && stuck.mark().attempts() >= Lesson.STUCK_FROM)
            .sorted(Comparator.comparingInt(stuck -> -stuck.mark().attempts()))
            .limit(MAX_STUCK)
            .toList(),
        assignment.problems().stream().map(problem -> topic(assignment, problem, rows)).toList());
  }

  private Lesson.Topic topic(Assignment assignment, AssignedProblem problem, List<MarkRow> rows) {
    List<MarkRow> tried = rows.stream().filter(row -> row.on(problem).attempts() > 0).toList();
    String counted =
        "select id from counted_submission where assignment_id = %d and problem_id = %d and account_id = any('%s')"
            .formatted(
                assignment.id(),
                problem.id(),
                Sql.ids(tried.stream().map(row -> row.learner().id())));
    return new Lesson.Topic(
        problem,
        tried.size(),
        (int) tried.stream().filter(row -> row.on(problem).done()).count(),
        mistakes.among(catalog.find(context.viewer(), problem.slug()), counted).orElse(null));
  }
}
