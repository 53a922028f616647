package dev.simpan.server.grade;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMembers;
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
import java.time.Clock;

/** A course's grades. */
@Path("/")
public class GradebookPages {
  private static final String GRADES = "/courses/{course}/grades";

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final GradeFiles files;
  private final CourseAccess access;
  private final Clock clock;
  private final RenderLimit limit;
  private final Pages pages;
  private final RequestContext context;

  GradebookPages(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      GradeFiles files,
      CourseAccess access,
      Clock clock,
      RenderLimit limit,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.files = files;
    this.access = access;
    this.clock = clock;
    this.limit = limit;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(GRADES)
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("page") int page) {
    Seat seat = access.asStaff(context.viewer(), course);
    var book = Gradebook.of(seat, assignments, clock.instant());
    var shown = LearnerPage.of(members, seat, section, page);
    return limit.ordinary(
        () ->
            pages
                .of(
                    GradeTemplates.book(
                        seat,
                        book,
                        shown,
                        book.lines(
                            shown.learners(),
                            assignment -> marks.of(assignment, shown.learners()))))
                .show());
  }

  @GET
  @Path(GRADES + "/file")
  @MinimumRole(Role.LEARNER)
  public Response download(
      @PathParam("course") String course,
      @QueryParam("format") @DefaultValue("") String format,
      @QueryParam("section") @DefaultValue("") String section) {
    return files.gradebook(
        access.asStaff(context.viewer(), course), section, format, context.uiLanguage());
  }
}
