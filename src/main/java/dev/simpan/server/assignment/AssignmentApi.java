package dev.simpan.server.assignment;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Assignments and extensions. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class AssignmentApi {
  private static final String ASSIGNMENTS = "/courses/{course}/assignments";

  private final Assignments assignments;
  private final AssignmentStore store;
  private final Extensions extensions;
  private final CourseMembers members;
  private final CourseAccess access;
  private final RequestContext context;

  AssignmentApi(
      Assignments assignments,
      AssignmentStore store,
      Extensions extensions,
      CourseMembers members,
      CourseAccess access,
      RequestContext context) {
    this.assignments = assignments;
    this.store = store;
    this.extensions = extensions;
    this.members = members;
    this.access = access;
    this.context = context;
  }

  @GET
  @Path(ASSIGNMENTS)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Listing<AssignmentJson.Summary> list(
      @PathParam("course") String course, @QueryParam("cursor") @DefaultValue("") String cursor) {
    Seat seat = access.asMember(context.viewer(), course);
    Map<Long, LearnerTimes> own = assignments.ownTimes(seat);
    return Listing.of(
        assignments.of(seat).stream()
            .filter(assignment -> assignment.slug().compareTo(cursor) > 0)
            .sorted(Comparator.comparing(Assignment::slug))
            .map(assignment -> AssignmentJson.Summary.of(assignment, own.get(assignment.id())))
            .toList(),
        AssignmentJson.Summary::slug);
  }

  @GET
  @Path(ASSIGNMENTS + "/{assignment}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public AssignmentJson get(
      @PathParam("course") String course, @PathParam("assignment") String assignment) {
    Seat seat = access.asMember(context.viewer(), course);
    Assignment found = assignments.get(seat, assignment);
    return AssignmentJson.of(found, assignments.ownTimes(seat).get(found.id()));
  }

  @PUT
  @Path(ASSIGNMENTS + "/{assignment}")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_JSON)
  public Response putAssignment(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String assignment) {
    Seat seat = access.toChange(context.viewer(), course);
    boolean made =
        store.put(seat, assignment, JsonBodies.read(body, AssignmentJson.Sent.class).terms());
    return Response.status(made ? Response.Status.CREATED : Response.Status.OK)
        .entity(AssignmentJson.of(assignments.get(seat, assignment), null))
        .build();
  }

  @DELETE
  @Path(ASSIGNMENTS + "/{assignment}")
  @MinimumRole(Role.LEARNER)
  public void delete(
      @PathParam("course") String course, @PathParam("assignment") String assignment) {
    store.delete(access.toChange(context.viewer(), course), assignment);
  }

  @PUT
  @Path(ASSIGNMENTS + "/{assignment}/extensions/{username}")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_JSON)
  public OwnTimes extend(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String assignment,
      @PathParam("username") String username) {
    Seat seat = access.toChange(context.viewer(), course);
    var sent = JsonBodies.read(body, AssignmentJson.SentTimes.class);
    Instant opensAt = CourseFields.optionalIsoTime(sent.opensAt(), "opensAt");
    Instant dueAt = CourseFields.isoTime(sent.dueAt(), "dueAt");
    extensions.grant(
        seat, assignments.get(seat, assignment), members.learner(seat, username), opensAt, dueAt);
    return new OwnTimes(opensAt, dueAt);
  }

  @DELETE
  @Path(ASSIGNMENTS + "/{assignment}/extensions/{username}")
  @MinimumRole(Role.LEARNER)
  public void withdraw(
      @PathParam("course") String course,
      @PathParam("assignment") String assignment,
      @PathParam("username") String username) {
    Seat seat = access.toChange(context.viewer(), course);
    extensions.withdraw(seat, assignments.get(seat, assignment), members.learner(seat, username));
  }
}
