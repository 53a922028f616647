package dev.simpan.server.grade;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMember;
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
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scores, overrides, finalising, and the files for staff. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class GradeApi {
  private static final String COURSE = "/courses/{course}";

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final Marking marking;
  private final GradeFiles files;
  private final CourseAccess access;
  private final RequestContext context;

  GradeApi(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      Marking marking,
      GradeFiles files,
      CourseAccess access,
      RequestContext context) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.marking = marking;
    this.files = files;
    this.access = access;
    this.context = context;
  }

  public record ScoreRowJson(
      String username, String name, String section, double total, List<MarkJson> problems) {
    static ScoreRowJson of(MarkRow row) {
      CourseMember learner = row.learner();
      return new ScoreRowJson(
          learner.username(),
          learner.name(),
          learner.section(),
          row.total(),
          row.marks().stream().map(MarkJson::of).toList());
    }
  }

  public record MarkJson(
      String slug,
      double score,
      boolean late,
      boolean pending,
      int attempts,
      @Nullable Long submission,
      @Nullable String reason) {
    static MarkJson of(ProblemMark mark) {
      return new MarkJson(
          mark.problem().slug(),
          mark.score(),
          mark.late(),
          mark.pending(),
          mark.attempts(),
          mark.submission() == 0 ? null : mark.submission(),
          Optional.ofNullable(mark.overruling()).map(ProblemMark.Overruling::reason).orElse(null));
    }
  }

  public record NewScore(@Nullable Double score, @Nullable String reason) {}

  public record Finality(@JsonProperty("final") @Nullable Boolean finalised) {}

  @GET
  @Path(COURSE + "/assignments/{assignment}/scores")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Listing<ScoreRowJson> scores(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("cursor") @Nullable String cursor) {
    Seat seat = access.asMember(context.viewer(), course);
    Listing<CourseMember> learners = members.learnersAfter(seat, cursor);
    return new Listing<>(
        marks.of(assignments.get(seat, slug), learners.items()).map(ScoreRowJson::of).toList(),
        learners.next());
  }

  @PUT
  @Path(COURSE + "/assignments/{assignment}/scores/{username}/{problem}")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_JSON)
  public MarkJson override(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("username") String username,
      @PathParam("problem") String problemSlug) {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    CourseMember learner = members.learner(seat, username);
    AssignedProblem problem = assignment.problem(problemSlug);
    NewScore sent = JsonBodies.read(body, NewScore.class);
    marking.override(
        seat,
        assignment,
        learner,
        problem,
        JsonBodies.required(sent.score(), "score"),
        JsonBodies.required(sent.reason(), "reason"));
    return MarkJson.of(marks.of(assignment, learner).on(problem));
  }

  @DELETE
  @Path(COURSE + "/assignments/{assignment}/scores/{username}/{problem}")
  @MinimumRole(Role.LEARNER)
  public void withdrawOverride(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("username") String username,
      @PathParam("problem") String problem) {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    marking.withdrawOverride(
        seat, assignment, members.learner(seat, username), assignment.problem(problem));
  }

  @PUT
  @Path(COURSE + "/assignments/{assignment}/final")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_JSON)
  public Response setFinal(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String slug) {
    Seat seat = access.toChange(context.viewer(), course);
    Finality sent = JsonBodies.read(body, Finality.class);
    marking.setFinal(seat, slug, JsonBodies.required(sent.finalised(), "final"));
    return Response.ok(sent).build();
  }

  @GET
  @Path(COURSE + "/assignments/{assignment}/sources")
  @MinimumRole(Role.LEARNER)
  @Produces(MediaType.WILDCARD)
  public Response sources(
      @PathParam("course") String course, @PathParam("assignment") String slug) {
    Seat seat = access.asStaff(context.viewer(), course);
    return files.sources(seat, assignments.get(seat, slug));
  }

  @GET
  @Path(COURSE + "/grades")
  @MinimumRole(Role.LEARNER)
  @Produces(MediaType.WILDCARD)
  public Response gradebook(
      @PathParam("course") String course,
      @QueryParam("format") @DefaultValue("") String format,
      @QueryParam("section") @DefaultValue("") String section) {
    return files.gradebook(
        access.asStaff(context.viewer(), course), section, format, context.uiLanguage());
  }
}
