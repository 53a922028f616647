package dev.simpan.server.course;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The list of courses, and one course's settings and history. */
@Path("/")
public class CoursePages {
  private static final String COURSES = "/courses";
  private static final List<String> ZONES =
      ZoneId.getAvailableZoneIds().stream()
          .filter(
              id ->
                  id.matches(
                      "UTC|(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*"))
          .sorted()
          .toList();

  private final Courses courses;
  private final CourseHistory history;
  private final CourseAccess access;
  private final Pages pages;
  private final RequestContext context;

  CoursePages(
      Courses courses,
      CourseHistory history,
      CourseAccess access,
      Pages pages,
      RequestContext context) {
    this.courses = courses;
    this.history = history;
    this.access = access;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(COURSES)
  @MinimumRole(Role.LEARNER)
  public Response list(@QueryParam("cursor") @Nullable String cursor) {
    return listPage(cursor).show();
  }

  @POST
  @Path(COURSES)
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response create(
      @FormParam("slug") @DefaultValue("") String slug,
      @FormParam("title") @DefaultValue("") String title,
      @FormParam("zone") @DefaultValue("") String zone,
      @FormParam("teacher") @DefaultValue("") String teacher) {
    try {
      String plain = slug.strip().toLowerCase(Locale.ROOT);
      return Redirect.to(
              courses
                  .create(context.viewer(), plain, title, CourseFields.zone(zone), teacher)
                  .path())
          .build();
    } catch (Refusal refusal) {
      return listPage(null).refuse(refusal);
    }
  }

  @GET
  @Path(COURSES + "/{course}/settings")
  @MinimumRole(Role.LEARNER)
  public Response settings(@PathParam("course") String course, @QueryParam("saved") boolean saved) {
    return settingsPage(access.asTeacher(context.viewer(), course), saved).show();
  }

  @POST
  @Path(COURSES + "/{course}/settings")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response describe(
      @PathParam("course") String course,
      @FormParam("title") @DefaultValue("") String title,
      @FormParam("zone") @DefaultValue("") String zone) {
    Seat seat = access.toChange(context.viewer(), course);
    try {
      courses.describe(seat, title, CourseFields.zone(zone));
      return Redirect.to(seat.course().path() + "/settings?saved=true").build();
    } catch (Refusal refusal) {
      return settingsPage(seat, /* saved= */ false).refuse(refusal);
    }
  }

  @POST
  @Path(COURSES + "/{course}/archive")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response archive(
      @PathParam("course") String course, @FormParam("archived") boolean archived) {
    Seat seat = access.asTeacher(context.viewer(), course);
    try {
      courses.archive(seat, archived);
      return Redirect.to(seat.course().path() + "/settings").build();
    } catch (Refusal refusal) {
      return settingsPage(seat, /* saved= */ false)
          .at(seat.course().path() + "/settings")
          .refuse(refusal);
    }
  }

  @GET
  @Path(COURSES + "/{course}/history")
  @MinimumRole(Role.LEARNER)
  public Response history(
      @PathParam("course") String course, @QueryParam("cursor") @Nullable String cursor) {
    Seat seat = access.asTeacher(context.viewer(), course);
    return pages.of(CourseTemplates.history(seat, history.of(seat.course(), cursor))).show();
  }

  private Pages.Page listPage(@Nullable String cursor) {
    return pages.of(
        CourseTemplates.list(
            access.coursesOf(context.viewer(), cursor), ZONES, ZoneId.systemDefault().getId()));
  }

  private Pages.Page settingsPage(Seat seat, boolean saved) {
    return pages.of(CourseTemplates.settings(seat, ZONES, saved));
  }
}
