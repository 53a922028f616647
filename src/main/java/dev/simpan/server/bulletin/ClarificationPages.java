package dev.simpan.server.bulletin;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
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
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** An assignment's questions and announcements. */
@Path("/")
public class ClarificationPages {
  private static final String QUESTIONS = "/courses/{course}/assignments/{assignment}/questions";

  private final Assignments assignments;
  private final Clarifications clarifications;
  private final ClarificationStore store;
  private final CourseAccess access;
  private final ExamAccess exams;
  private final RenderLimit limit;
  private final Watchers watchers;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  ClarificationPages(
      Assignments assignments,
      Clarifications clarifications,
      ClarificationStore store,
      CourseAccess access,
      ExamAccess exams,
      RenderLimit limit,
      Watchers watchers,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.clarifications = clarifications;
    this.store = store;
    this.access = access;
    this.exams = exams;
    this.limit = limit;
    this.watchers = watchers;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  public record Conversation(
      Assignment assignment, List<Clarification> waiting, Listing<Clarification> answered) {}

  @GET
  @Path(QUESTIONS)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("cursor") @DefaultValue("") String cursor) {
    Seat seat = access.asMember(context.viewer(), course);
    return limit.ordinary(() -> page(seat, slug, cursor).show());
  }

  @GET
  @Path(QUESTIONS + "/events")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void follow(@PathParam("course") String course, @PathParam("assignment") String slug) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.streamQuietly(
        ClarificationStore.topics(access.asMember(viewer, course)),
        () -> {
          Seat seat = access.asMember(viewer, course);
          return LivePart.of(
              BulletinTemplates.list(seat, conversation(seat, slug, "")),
              uiLanguage,
              /* finished= */ false);
        });
  }

  /** A learner asks, and staff announce. */
  @POST
  @Path(QUESTIONS)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response post(
      @PathParam("course") String course, @PathParam("assignment") String slug, InputStream body)
      throws IOException {
    Seat seat = access.asMember(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    Form form = forms.read(body);
    try {
      if (seat.isStaff()) {
        store.announce(
            seat,
            assignment,
            form.text("problem"),
            form.text("text"),
            Audience.named(form.text("audience")));
      } else {
        store.ask(seat, assignment, form.text("problem"), form.text("text"));
      }
      return Redirect.to(assignment.path() + "/questions").build();
    } catch (Refusal refusal) {
      return limit.ordinary(() -> page(seat, slug, "").refuse(refusal));
    }
  }

  @GET
  @Path(QUESTIONS + "/{id:\\d+}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response beginAnswer(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("id") long id) {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    return pages
        .of(BulletinTemplates.answer(seat, assignment, clarifications.get(seat, assignment, id)))
        .show();
  }

  @POST
  @Path(QUESTIONS + "/{id:\\d+}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response answer(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("id") long id,
      InputStream body)
      throws IOException {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    Clarification asked = clarifications.get(seat, assignment, id);
    Form form = forms.read(body);
    try {
      store.answer(seat, asked, form.text("text"), Audience.named(form.text("audience")));
      return Redirect.to(assignment.path() + "/questions").build();
    } catch (Refusal refusal) {
      return pages.of(BulletinTemplates.answer(seat, assignment, asked)).refuse(refusal);
    }
  }

  /** What a learner is shown here leaves their bulletin, also where no script runs. */
  private Pages.Page page(Seat seat, String slug, String cursor) {
    Conversation conversation = conversation(seat, slug, cursor);
    if (!seat.isStaff()) {
      store.markRead(
          seat.viewer(), conversation.answered().items().stream().map(Clarification::id));
    }
    return pages.of(
        BulletinTemplates.questions(
            seat, conversation, cursor, exams.span(conversation.assignment().id()).over()));
  }

  private Conversation conversation(Seat seat, String slug, String cursor) {
    Assignment assignment = assignments.get(seat, slug);
    return new Conversation(
        assignment,
        clarifications.waiting(seat, assignment),
        clarifications.answered(seat, assignment, cursor));
  }
}
