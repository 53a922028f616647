package dev.simpan.server.classroom;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.account.Handouts;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.roster.RosterField;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Importing a roster: the upload, its preview, and the first passwords. The largest roster takes
 * tens of MiB to read or to show, so requests take turns at that.
 */
@Path("/")
public class RosterPages {
  private static final int MAX_BODY_MEBIBYTES = 2;
  private static final String SLIPS = "slips";

  private final Enrolment enrolment;
  private final Handouts handouts;
  private final SiteAddresses addresses;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  RosterPages(
      Enrolment enrolment,
      Handouts handouts,
      SiteAddresses addresses,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.enrolment = enrolment;
    this.handouts = handouts;
    this.addresses = addresses;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/roster")
  @MinimumRole(Role.ADMIN)
  public Response upload() {
    return uploadPage("").show();
  }

  @POST
  @Path("/admin/roster")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response preview(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      boolean both = form.part("file").isPresent() && !form.text("text").isBlank();
      return answer(form, roster -> previewPage(roster, both).show());
    }
  }

  @POST
  @Path("/admin/roster/import")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response enrol(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      return answer(form, this::importOrRefuse);
    }
  }

  @GET
  @Path("/admin/roster/slips")
  @MinimumRole(Role.ADMIN)
  public synchronized Response slips(@QueryParam("handout") long handout) {
    return pages
        .of(
            ClassroomTemplates.passwords(
                slipsOf(handout), handout, Handouts.LIFETIME_MINUTES, addresses.current()))
        .show();
  }

  @GET
  @Path("/admin/roster/passwords.csv")
  @MinimumRole(Role.ADMIN)
  public synchronized Response passwords(@QueryParam("handout") long handout) throws IOException {
    UiLanguage uiLanguage = context.uiLanguage();
    var text = new StringBuilder();
    var csv = ExcelCsv.begin(text);
    csv.add(
        Stream.of("account.username", "account.display-name", "member.section", "account.password")
            .map(uiLanguage::say)
            .toList());
    for (Slips.Slip slip : slipsOf(handout).made()) {
      Roster.Student student = slip.student();
      csv.add(
          List.of(student.username(), student.displayName(), student.section(), slip.password()));
    }
    return ExcelCsv.download("passwords").entity(text.toString()).build();
  }

  /** A sheet that cannot be read leads back to the upload. */
  private synchronized Response answer(Form form, Function<RosterForm, Response> answer)
      throws IOException {
    try {
      return answer.apply(RosterForm.read(form));
    } catch (Refusal refusal) {
      return uploadPage(form.text("text")).refuse(refusal);
    }
  }

  private Response importOrRefuse(RosterForm form) {
    if (form.roster().students().isEmpty()) {
      return previewPage(form, /* pasteUnread= */ false).refuse(Refusal.invalid("roster.nobody"));
    }
    try {
      // Together, so that no account is made whose password nobody gets.
      long handout =
          QuarkusTransaction.joiningExisting()
              .call(() -> handouts.keep(SLIPS, enrolment.enrol(form.roster(), form.renewal())));
      return Redirect.to("/admin/roster/slips?handout=" + handout).build();
    } catch (Refusal refusal) {
      return previewPage(form, /* pasteUnread= */ false).refuse(refusal);
    }
  }

  private Slips slipsOf(long handout) {
    return handouts
        .read(handout, SLIPS, Slips.class)
        .orElseThrow(() -> Refusal.notFound("roster.slips-gone", Handouts.LIFETIME_MINUTES));
  }

  private Pages.Page previewPage(RosterForm form, boolean pasteUnread) {
    var plan = new RosterPlan(enrolment.plan(form.roster().students()));
    return pages
        .of(ClassroomTemplates.preview(form, plan, List.of(RosterField.values()), pasteUnread))
        .at("/admin/roster");
  }

  private Pages.Page uploadPage(String text) {
    return pages.of(ClassroomTemplates.roster(text)).at("/admin/roster");
  }
}
