package dev.simpan.server.classroom;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.account.Handouts;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.roster.RosterField;
import dev.simpan.server.web.Download;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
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
@Singleton
public class RosterImports {
  public static final int MAX_BODY_MEBIBYTES = 2;

  private final Enrolment enrolment;
  private final Handouts handouts;
  private final SiteAddresses addresses;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  RosterImports(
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

  public Response upload(RosterTarget target) {
    return uploadPage(target, "").show();
  }

  public Response preview(RosterTarget target, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      boolean both = form.part("file").isPresent() && !form.text("text").isBlank();
      return answer(target, form, roster -> previewPage(target, roster, both).show());
    }
  }

  public Response enrol(RosterTarget target, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      return answer(target, form, roster -> importOrRefuse(target, roster));
    }
  }

  public synchronized Response slips(RosterTarget target, long handout) {
    return pages
        .of(
            ClassroomTemplates.passwords(
                target,
                slipsOf(target, handout),
                handout,
                Handouts.LIFETIME_MINUTES,
                addresses.current()))
        .show();
  }

  public synchronized Response passwords(RosterTarget target, long handout) throws IOException {
    UiLanguage uiLanguage = context.uiLanguage();
    var text = new StringBuilder();
    var csv = ExcelCsv.begin(text);
    csv.add(
        Stream.of("account.username", "account.display-name", "member.section", "account.password")
            .map(uiLanguage::say)
            .toList());
    for (Slips.Slip slip : slipsOf(target, handout).made()) {
      Roster.Student student = slip.student();
      csv.add(
          List.of(student.username(), student.displayName(), student.section(), slip.password()));
    }
    return Download.named("passwords.csv", ExcelCsv.TYPE).entity(text.toString()).build();
  }

  /** A sheet that cannot be read leads back to the upload. */
  private synchronized Response answer(
      RosterTarget target, Form form, Function<RosterForm, Response> answer) throws IOException {
    try {
      return answer.apply(RosterForm.read(form));
    } catch (Refusal refusal) {
      return uploadPage(target, form.text("text")).refuse(refusal);
    }
  }

  private Response importOrRefuse(RosterTarget target, RosterForm form) {
    if (form.roster().students().isEmpty()) {
      return previewPage(target, form, /* pasteUnread= */ false)
          .refuse(Refusal.invalid("roster.nobody"));
    }
    try {
      // Together, so that no account is made whose password nobody gets.
      long handout =
          QuarkusTransaction.joiningExisting()
              .call(
                  () ->
                      handouts.keep(
                          target.path(), enrolment.enrol(target, form.roster(), form.renewal())));
      return Redirect.to(target.path() + "/slips?handout=" + handout).build();
    } catch (Refusal refusal) {
      return previewPage(target, form, /* pasteUnread= */ false).refuse(refusal);
    }
  }

  private Slips slipsOf(RosterTarget target, long handout) {
    return handouts
        .read(handout, target.path(), Slips.class)
        .orElseThrow(() -> Refusal.notFound("roster.slips-gone", Handouts.LIFETIME_MINUTES));
  }

  private Pages.Page previewPage(RosterTarget target, RosterForm form, boolean pasteUnread) {
    var plan = new RosterPlan(target.plan(form.roster().students()));
    return pages
        .of(
            ClassroomTemplates.preview(
                target, form, plan, List.of(RosterField.values()), pasteUnread))
        .at(target.path());
  }

  private Pages.Page uploadPage(RosterTarget target, String text) {
    return pages.of(ClassroomTemplates.roster(target, text)).at(target.path());
  }
}
