package dev.simpan.server.classroom;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** Importing a roster: the upload, its preview, and the first passwords. */
@Path("/")
public class RosterPages {
  private static final int MAX_BODY_MEBIBYTES = 2;

  private final Enrolment enrolment;
  private final Forms forms;
  private final Pages pages;
  private final Visit visit;

  RosterPages(Enrolment enrolment, Forms forms, Pages pages, Visit visit) {
    this.enrolment = enrolment;
    this.forms = forms;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/roster")
  @Access(Role.ADMIN)
  public Response upload() {
    return page("roster").show();
  }

  @POST
  @Path("/admin/roster")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response preview(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        return previewPage(RosterForm.read(form)).show();
      } catch (Refusal refusal) {
        return page("roster").with("text", form.text("text")).refuse(refusal);
      }
    }
  }

  @POST
  @Path("/admin/roster/import")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response enrol(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      RosterForm roster = RosterForm.read(form);
      try {
        var slips = enrolment.enrol(roster.roster().students(), !form.text("renew").isEmpty());
        return page("passwords")
            .with("slips", slips)
            .with("origin", visit.origin())
            .with("csv", Base64.getEncoder().encodeToString(csv(slips, visit.tongue())))
            .show();
      } catch (Refusal refusal) {
        return previewPage(roster).refuse(refusal);
      }
    }
  }

  private Pages.Page previewPage(RosterForm form) {
    Roster roster = form.roster();
    var steps = enrolment.plan(roster.students());
    return page("preview")
        .with("form", form)
        .with("fields", Field.values())
        .with("steps", steps)
        .with("skipped", roster.skipped())
        .with("created", count(steps, Enrolment.Effect.CREATE))
        .with("updated", count(steps, Enrolment.Effect.UPDATE));
  }

  private Pages.Page page(String template) {
    return pages.of("classroom/" + template).with("here", "/admin/roster");
  }

  private static long count(List<Enrolment.Step> steps, Enrolment.Effect effect) {
    return steps.stream().filter(step -> step.effect() == effect).count();
  }

  private static byte[] csv(List<Enrolment.Slip> slips, Tongue tongue) {
    var csv = new ExcelCsv();
    csv.add(
        Stream.of("account.username", "account.display-name", "member.section", "account.password")
            .map(tongue::say)
            .toList());
    for (Enrolment.Slip slip : slips) {
      Roster.Student student = slip.student();
      csv.add(
          List.of(student.username(), student.displayName(), student.section(), slip.password()));
    }
    return csv.bytes();
  }
}
