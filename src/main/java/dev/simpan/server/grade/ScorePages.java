package dev.simpan.server.grade;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMembers;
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
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;

/** An assignment's table of learners by problems, and what staff do from it. */
@Path("/")
public class ScorePages {
  private static final String ASSIGNMENT = "/courses/{course}/assignments/{assignment}";

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final Marking marking;
  private final GradeFiles files;
  private final CourseAccess access;
  private final Clock clock;
  private final Watchers watchers;
  private final Pages pages;
  private final RequestContext context;

  ScorePages(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      Marking marking,
      GradeFiles files,
      CourseAccess access,
      Clock clock,
      Watchers watchers,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.marking = marking;
    this.files = files;
    this.access = access;
    this.clock = clock;
    this.watchers = watchers;
    this.pages = pages;
    this.context = context;
  }

  /** One page of the table. */
  public record Standings(Assignment assignment, LearnerPage shown, List<MarkRow> rows) {}

  @GET
  @Path(ASSIGNMENT + "/scores")
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("page") int page) {
    return page(access.asStaff(context.viewer(), course), slug, section, page).show();
  }

  /**
   * The table is read at each heartbeat, and not at each verdict, so a rush makes it no busier. So
   * is the viewer's seat, which they may lose meanwhile.
   */
  @GET
  @Path(ASSIGNMENT + "/scores/events")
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
                GradeTemplates.table(table(access.asStaff(viewer, course), slug, section, page)),
                uiLanguage);
    watchers.stream("scores", () -> new LivePart(html, /* finished= */ false));
  }

  @POST
  @Path(ASSIGNMENT + "/final")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response setFinal(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @FormParam("final") boolean finalised) {
    Seat seat = access.toChange(context.viewer(), course);
    String table = assignments.get(seat, slug).path() + "/scores";
    try {
      marking.setFinal(seat, slug, finalised);
      return Redirect.to(table).build();
    } catch (Refusal refusal) {
      return page(seat, slug, "", 1).at(table).refuse(refusal);
    }
  }

  @GET
  @Path(ASSIGNMENT + "/sources")
  @MinimumRole(Role.LEARNER)
  public Response sources(
      @PathParam("course") String course, @PathParam("assignment") String slug) {
    Seat seat = access.asStaff(context.viewer(), course);
    return files.sources(seat, assignments.get(seat, slug));
  }

  private Pages.Page page(Seat seat, String slug, String section, int page) {
    Standings table = table(seat, slug, section, page);
    return pages.of(
        GradeTemplates.scores(
            seat, table, assignments.stillOpenTo(table.assignment(), clock.instant())));
  }

  private Standings table(Seat seat, String slug, String section, int page) {
    Assignment assignment = assignments.get(seat, slug);
    var shown = LearnerPage.of(members, seat, section, page);
    return new Standings(assignment, shown, marks.of(assignment, shown.learners()).toList());
  }
}
