package dev.simpan.server.exam;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.AssignmentStore;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.assignment.ExtraTime;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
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
import java.time.Duration;
import java.util.function.Supplier;

/** The live page of an exam's staff, and what its teacher does on the day. */
@Path("/")
public class ProctorPages {
  private static final String ASSIGNMENT = "/courses/{course}/assignments/{assignment}";
  private static final int MAX_MINUTES = 24 * 60;

  private final Rooms rooms;
  private final Assignments assignments;
  private final AssignmentStore store;
  private final CourseMembers members;
  private final ExtraTime extraTime;
  private final CourseAccess access;
  private final Watchers watchers;
  private final Pages pages;
  private final RequestContext context;

  ProctorPages(
      Rooms rooms,
      Assignments assignments,
      AssignmentStore store,
      CourseMembers members,
      ExtraTime extraTime,
      CourseAccess access,
      Watchers watchers,
      Pages pages,
      RequestContext context) {
    this.rooms = rooms;
    this.assignments = assignments;
    this.store = store;
    this.members = members;
    this.extraTime = extraTime;
    this.access = access;
    this.watchers = watchers;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(ASSIGNMENT + "/proctor")
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("page") int page) {
    return page(access.asStaff(context.viewer(), course), slug, section, page).show();
  }

  /** As the table of scores, it is read at each heartbeat. */
  @GET
  @Path(ASSIGNMENT + "/proctor/events")
  @MinimumRole(Role.LEARNER)
  public void follow(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("page") int page) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    Supplier<String> html =
        () ->
            Pages.part(
                ExamTemplates.room(rooms.of(access.asStaff(viewer, course), slug, section, page)),
                uiLanguage);
    watchers.stream("proctor", () -> new LivePart(html, /* finished= */ false));
  }

  /** Without a username, it is for all who are sitting. */
  @POST
  @Path(ASSIGNMENT + "/time")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response addTime(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @FormParam("username") @DefaultValue("") String username,
      @FormParam("minutes") @DefaultValue("") String minutes) {
    Seat seat = access.toChange(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    Rooms.requireProctored(assignment);
    String here = assignment.path() + "/proctor";
    try {
      Duration time = Duration.ofMinutes(Form.number(minutes, 1, MAX_MINUTES, "exam.bad-minutes"));
      if (assignment.finalised()) {
        throw Refusal.conflict("assignment.final-extension");
      }
      if (username.isEmpty()) {
        extraTime.giveAll(seat, assignment, time);
      } else {
        extraTime.give(seat, assignment, members.learner(seat, username), time);
      }
      return Redirect.to(here).build();
    } catch (Refusal refusal) {
      return page(seat, slug, "", 1).at(here).refuse(refusal);
    }
  }

  @POST
  @Path(ASSIGNMENT + "/release")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response release(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @FormParam("released") boolean released) {
    Seat seat = access.toChange(context.viewer(), course);
    store.release(seat, slug, released);
    return Redirect.to(assignments.get(seat, slug).path() + "#exam").build();
  }

  private Pages.Page page(Seat seat, String slug, String section, int page) {
    return pages.of(
        ExamTemplates.proctor(
            seat, rooms.of(seat, slug, section, page), section, members.sections(seat)));
  }
}
