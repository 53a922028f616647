package dev.simpan.server.authoring;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** The problems that a person manages: all of them, or one course's. */
@Path("/")
public class ProblemListPages {
  private static final int PROBLEMS_PER_PAGE = 200;

  private final RevisionReports revisions;
  private final ProblemAccess access;
  private final CourseAccess courses;
  private final Pages pages;
  private final RequestContext context;

  ProblemListPages(
      RevisionReports revisions,
      ProblemAccess access,
      CourseAccess courses,
      Pages pages,
      RequestContext context) {
    this.revisions = revisions;
    this.access = access;
    this.courses = courses;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin")
  @MinimumRole(Role.TEACHER)
  public Response all(@QueryParam("page") int page) {
    return list(access.managedBy(context.viewer()), page, null);
  }

  @GET
  @Path("/courses/{course}/problems")
  @MinimumRole(Role.LEARNER)
  public Response ofCourse(@PathParam("course") String course, @QueryParam("page") int page) {
    Seat seat = courses.asTeacher(context.viewer(), course);
    return list(
        "problem.id in (select problem_id from course_problem where course_id = %d)"
            .formatted(seat.course().id()),
        page,
        seat);
  }

  private Response list(String condition, int page, @Nullable Seat seat) {
    var range = PageRange.of(page, PROBLEMS_PER_PAGE, revisions.problemCount(condition));
    return pages
        .of(AuthoringTemplates.problems(revisions.problems(condition, range), range, seat))
        .show();
  }
}
