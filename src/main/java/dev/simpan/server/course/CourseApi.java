package dev.simpan.server.course;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Courses and their members. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class CourseApi {
  private static final String COURSES = "/courses";

  private final Courses courses;
  private final CourseMembers members;
  private final Memberships memberships;
  private final CourseAccess access;
  private final RequestContext context;

  CourseApi(
      Courses courses,
      CourseMembers members,
      Memberships memberships,
      CourseAccess access,
      RequestContext context) {
    this.courses = courses;
    this.members = members;
    this.memberships = memberships;
    this.access = access;
    this.context = context;
  }

  public record NewCourse(
      @Nullable String slug, @Nullable String title, @Nullable String timeZone) {}

  public record CourseJson(
      String slug, String title, String timeZone, boolean archived, String role) {
    static CourseJson of(Course course, CourseRole role) {
      return new CourseJson(
          course.slug(), course.title(), course.zone().getId(), course.archived(), role.id());
    }
  }

  public record NewMember(@Nullable String role, @Nullable String section) {}

  public record MemberJson(String username, String name, String role, String section) {
    static MemberJson of(CourseMember member) {
      return new MemberJson(member.username(), member.name(), member.role().id(), member.section());
    }
  }

  @POST
  @Path(COURSES)
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_JSON)
  public Response createCourse(@Nullable JsonNode body) {
    NewCourse sent = JsonBodies.read(body, NewCourse.class);
    Course course =
        courses.create(
            context.viewer(),
            JsonBodies.required(sent.slug(), "slug"),
            JsonBodies.required(sent.title(), "title"),
            sent.timeZone() == null ? ZoneId.systemDefault() : CourseFields.zone(sent.timeZone()),
            "");
    return Response.status(Response.Status.CREATED)
        .entity(CourseJson.of(course, CourseRole.TEACHER))
        .build();
  }

  @GET
  @Path(COURSES)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Listing<CourseJson> list(@QueryParam("cursor") @Nullable String cursor) {
    return access
        .coursesOf(context.viewer(), cursor)
        .map(seat -> CourseJson.of(seat.course(), seat.role()));
  }

  @GET
  @Path(COURSES + "/{course}/members")
  @MinimumRole(Role.LEARNER)
  public Listing<MemberJson> members(
      @PathParam("course") String course, @QueryParam("cursor") @Nullable String cursor) {
    return members
        .allAfter(access.asTeacher(context.viewer(), course).course(), cursor)
        .map(MemberJson::of);
  }

  @PUT
  @Path(COURSES + "/{course}/members/{username}")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_JSON)
  public MemberJson setMember(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("username") String username) {
    Seat seat = access.toChange(context.viewer(), course);
    NewMember sent = JsonBodies.read(body, NewMember.class);
    CourseRole role = CourseRole.named(JsonBodies.required(sent.role(), "role"));
    return MemberJson.of(
        memberships.set(seat, username, role, requireNonNullElse(sent.section(), "")));
  }

  @DELETE
  @Path(COURSES + "/{course}/members/{username}")
  @MinimumRole(Role.LEARNER)
  public void removeMember(
      @PathParam("course") String course, @PathParam("username") String username) {
    memberships.remove(access.toChange(context.viewer(), course), username);
  }
}
