package dev.simpan.server.bulletin;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Questions and announcements. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class ClarificationApi {
  private static final String QUESTIONS = "/courses/{course}/assignments/{assignment}/questions";

  private final Assignments assignments;
  private final Clarifications clarifications;
  private final ClarificationStore store;
  private final CourseAccess access;
  private final RequestContext context;

  ClarificationApi(
      Assignments assignments,
      Clarifications clarifications,
      ClarificationStore store,
      CourseAccess access,
      RequestContext context) {
    this.assignments = assignments;
    this.clarifications = clarifications;
    this.store = store;
    this.access = access;
    this.context = context;
  }

  public record ClarificationJson(
      long id,
      @Nullable String problem,
      @Nullable String username,
      @Nullable String question,
      Instant createdAt,
      @Nullable String answer,
      @Nullable Instant answeredAt,
      String audience) {
    static ClarificationJson of(Clarification it) {
      return new ClarificationJson(
          it.id(),
          Optional.ofNullable(it.problem()).map(AssignedProblem::slug).orElse(null),
          it.asker().isEmpty() ? null : it.asker(),
          it.isAnnouncement() ? null : it.question(),
          it.createdAt(),
          it.answeredAt() == null ? null : it.answer(),
          it.answeredAt(),
          it.audience().id());
    }
  }

  public record NewClarification(
      @Nullable String text, @Nullable String problem, @Nullable String audience) {}

  public record NewAnswer(@Nullable String text, @Nullable String audience) {}

  @GET
  @Path(QUESTIONS)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Listing<ClarificationJson> list(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("cursor") @Nullable String cursor) {
    Seat seat = access.asMember(context.viewer(), course);
    return clarifications.all(seat, assignments.get(seat, slug), cursor).map(ClarificationJson::of);
  }

  @POST
  @Path(QUESTIONS)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_JSON)
  public Response askOrAnnounce(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String slug) {
    Seat seat = access.asMember(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    NewClarification sent = JsonBodies.read(body, NewClarification.class);
    String text = JsonBodies.required(sent.text(), "text");
    String problem = requireNonNullElse(sent.problem(), "");
    if (!seat.isStaff() && sent.audience() != null) {
      throw Refusal.forbidden("course.staff-only");
    }
    long id =
        seat.isStaff()
            ? store.announce(
                seat,
                assignment,
                problem,
                text,
                Audience.named(requireNonNullElse(sent.audience(), "all")))
            : store.ask(seat, assignment, problem, text);
    return Response.status(Response.Status.CREATED)
        .entity(ClarificationJson.of(clarifications.get(seat, assignment, id)))
        .build();
  }

  @PUT
  @Path(QUESTIONS + "/{id}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_JSON)
  public ClarificationJson answerQuestion(
      @Nullable JsonNode body,
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("id") long id) {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    Clarification asked = clarifications.get(seat, assignment, id);
    NewAnswer sent = JsonBodies.read(body, NewAnswer.class);
    store.answer(
        seat,
        asked,
        JsonBodies.required(sent.text(), "text"),
        Audience.named(requireNonNullElse(sent.audience(), asked.audience().id())));
    return ClarificationJson.of(clarifications.get(seat, assignment, id));
  }
}
