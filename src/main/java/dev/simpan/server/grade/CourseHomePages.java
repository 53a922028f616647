package dev.simpan.server.grade;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.assignment.Extensions;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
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
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A course's first page and an assignment's, as its learners and its staff see them. */
@Path("/")
public class CourseHomePages {
  private static final String COURSE = "/courses/{course}";

  private final Assignments assignments;
  private final Extensions extensions;
  private final CourseMembers members;
  private final Agenda agenda;
  private final CodeComments comments;
  private final CourseAccess access;
  private final Clock clock;
  private final Pages pages;
  private final RequestContext context;

  CourseHomePages(
      Assignments assignments,
      Extensions extensions,
      CourseMembers members,
      Agenda agenda,
      CodeComments comments,
      CourseAccess access,
      Clock clock,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.extensions = extensions;
    this.members = members;
    this.agenda = agenda;
    this.comments = comments;
    this.access = access;
    this.clock = clock;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(COURSE)
  @MinimumRole(Role.LEARNER)
  public Response course(@PathParam("course") String course) {
    Seat seat = access.asMember(context.viewer(), course);
    List<Assignment> all = assignments.of(seat);
    if (seat.isStaff()) {
      return pages
          .of(GradeTemplates.staffHome(seat, all, members.learners(seat, "").size()))
          .show();
    }
    List<Agenda.Duty> duties = agenda.in(seat, all);
    Map<Long, MarkRow> rows =
        duties.stream()
            .collect(Collectors.toMap(duty -> duty.deadline().assignment().id(), Agenda.Duty::row));
    Gradebook.Line line =
        Gradebook.of(seat, all, assignments, clock.instant())
            .lines(
                List.of(members.learner(seat, seat.viewer().id())),
                assignment -> Stream.of(rows.get(assignment.id())))
            .get(0);
    return pages.of(GradeTemplates.learnerHome(seat, duties, line)).show();
  }

  @GET
  @Path(COURSE + "/assignments/{assignment}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response assignment(
      @PathParam("course") String course, @PathParam("assignment") String slug) {
    Seat seat = access.asMember(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    return agenda.in(seat, List.of(assignment)).stream()
        .findFirst()
        .map(
            duty ->
                pages.of(
                    GradeTemplates.homework(
                        seat,
                        duty,
                        duty.row().begun()
                            ? comments.countsByProblem(assignment, duty.row().learner())
                            : Map.of())))
        .orElseGet(() -> overview(seat, assignment))
        .show();
  }

  /** Withdraws the extension of the learner that is named for it, or else grants one. */
  @POST
  @Path(COURSE + "/assignments/{assignment}/extensions")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response extend(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @FormParam("username") @DefaultValue("") String username,
      @FormParam("opensAt") @DefaultValue("") String opensAt,
      @FormParam("dueAt") @DefaultValue("") String dueAt,
      @FormParam("withdraw") @DefaultValue("") String withdrawn) {
    Seat seat = access.toChange(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    ZoneId zone = seat.course().zone();
    try {
      if (withdrawn.isEmpty()) {
        extensions.grant(
            seat,
            assignment,
            members.learner(seat, username),
            CourseFields.localTime(opensAt, zone, Message.of("assignment.opens")),
            CourseFields.requiredLocalTime(dueAt, zone, Message.of("assignment.due")));
      } else {
        extensions.withdraw(seat, assignment, members.learner(seat, withdrawn));
      }
      return Redirect.to(assignment.path() + "#extensions").build();
    } catch (Refusal refusal) {
      return overview(seat, assignment).at(assignment.path()).refuse(refusal);
    }
  }

  private Pages.Page overview(Seat seat, Assignment assignment) {
    List<CourseMember> learners = members.learners(seat, "");
    return pages.of(
        GradeTemplates.overview(
            seat,
            assignment,
            learners,
            members.sections(seat),
            extensions.of(assignment, learners)));
  }
}
