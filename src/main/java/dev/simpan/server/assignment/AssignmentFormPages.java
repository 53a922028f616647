package dev.simpan.server.assignment;

import dev.simpan.core.language.Languages;
import dev.simpan.server.access.AssignmentKind;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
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
import java.time.Clock;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where teachers make, change and delete an assignment. */
@Path("/")
public class AssignmentFormPages {
  private static final String COURSE = "/courses/{course}";

  private final Assignments assignments;
  private final AssignmentStore store;
  private final CourseMembers members;
  private final CourseAccess access;
  private final Clock clock;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  AssignmentFormPages(
      Assignments assignments,
      AssignmentStore store,
      CourseMembers members,
      CourseAccess access,
      Clock clock,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.assignments = assignments;
    this.store = store;
    this.members = members;
    this.access = access;
    this.clock = clock;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(COURSE + "/new-assignment")
  @MinimumRole(Role.LEARNER)
  public Response begin(
      @PathParam("course") String course,
      @QueryParam("kind") @DefaultValue("homework") String kind) {
    Seat seat = access.toChange(context.viewer(), course);
    return page(
            seat,
            null,
            filled(
                seat,
                AssignmentForm.usualTerms(
                    AssignmentKind.named(kind), clock.instant(), seat.course().zone())))
        .show();
  }

  @POST
  @Path(COURSE + "/new-assignment")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response create(@PathParam("course") String course, InputStream body) throws IOException {
    Seat seat = access.toChange(context.viewer(), course);
    var form = new AssignmentForm(forms.read(body).typedValues());
    try {
      String wanted = form.text("slug").strip().toLowerCase(Locale.ROOT);
      String slug = store.create(seat, wanted, form.terms(seat.course().zone()));
      return Redirect.to(assignments.get(seat, slug).path()).build();
    } catch (Refusal refusal) {
      return page(seat, null, form).refuse(refusal);
    }
  }

  @GET
  @Path(COURSE + "/assignments/{assignment}/edit")
  @MinimumRole(Role.LEARNER)
  public Response edit(@PathParam("course") String course, @PathParam("assignment") String slug) {
    Seat seat = access.toChange(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    return page(seat, assignment, filled(seat, assignment.terms())).show();
  }

  @POST
  @Path(COURSE + "/assignments/{assignment}/edit")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response save(
      @PathParam("course") String course, @PathParam("assignment") String slug, InputStream body)
      throws IOException {
    Seat seat = access.toChange(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    var form = new AssignmentForm(forms.read(body).typedValues());
    try {
      store.put(seat, slug, form.terms(seat.course().zone()).replacing(assignment.terms()));
      return Redirect.to(assignment.path()).build();
    } catch (Refusal refusal) {
      return page(seat, assignment, form).refuse(refusal);
    }
  }

  @POST
  @Path(COURSE + "/assignments/{assignment}/delete")
  @MinimumRole(Role.LEARNER)
  public Response delete(@PathParam("course") String course, @PathParam("assignment") String slug) {
    Seat seat = access.toChange(context.viewer(), course);
    store.delete(seat, slug);
    return Redirect.to(seat.course().path()).build();
  }

  private AssignmentForm filled(Seat seat, AssignmentTerms terms) {
    return AssignmentForm.of(terms, seat.course(), members.sections(seat));
  }

  private Pages.Page page(Seat seat, @Nullable Assignment assignment, AssignmentForm form) {
    return pages.of(
        AssignmentTemplates.form(
            seat, assignment, form, store.choices(seat), Languages.all(), context.address()));
  }
}
