package dev.simpan.server.authoring;

import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.parts.LimitField;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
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
import java.util.Map;

/** Exporting in the browser, and new problems from a statement, a solution and inputs. */
@Path("/")
public class PackagePages {

  private final PackageDownloads packages;
  private final RevisionReports revisions;
  private final Drafts drafts;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;
  private final RenderLimit limit;

  PackagePages(
      RenderLimit limit,
      PackageDownloads packages,
      RevisionReports revisions,
      Drafts drafts,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.limit = limit;
    this.packages = packages;
    this.revisions = revisions;
    this.drafts = drafts;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/problems/{slug}/package")
  @MinimumRole(Role.TEACHER)
  public Response exportPackage(
      @PathParam("slug") String slug, @QueryParam("format") @DefaultValue("") String format) {
    return packages.export(context.viewer(), slug, format);
  }

  /** Given a revision that was written here, the form starts with what was typed for it. */
  @GET
  @Path("/admin/compose")
  @MinimumRole(Role.ADMIN)
  public Response composeForm(
      @QueryParam("slug") @DefaultValue("") String slug, @QueryParam("revision") int revision) {
    if (revision <= 0) {
      return composePage(Map.of(), LimitField.USUAL).show();
    }
    long id = revisions.id(slug, revision);
    return limit.ifLarge(revisions.storedBytes(id), () -> composeAgain(slug, id).show());
  }

  @POST
  @Path("/admin/compose")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response compose(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        String slug = form.text("slug").strip();
        var change =
            new PackageChange.Compose(
                FormFields.uiLanguage(form.text("tongue")),
                FormFields.name(form.text("title")),
                FormFields.text(form.text("markdown"), "admin.no-statement"),
                FormFields.limits(form),
                Languages.byId(form.text("language"))
                    .orElseThrow(() -> Refusal.invalid("web.malformed"))
                    .id(),
                FormFields.text(form.text("solution"), "submission.no-source"),
                FormFields.text(form.text("sample"), "admin.no-input"));
        return RevisionPages.redirectTo(
            slug,
            drafts.beginNew(
                context.viewer(), slug, change, form.parts("files"), FormFields.placement(form)));
      } catch (Refusal refusal) {
        return composePage(Map.of(), LimitField.USUAL).refuse(refusal);
      }
    }
  }

  private Pages.Page composeAgain(String slug, long revisionId) {
    RevisionReport report = revisions.report(revisionId);
    if (!(report.change() instanceof PackageChange.Compose earlier)) {
      return composePage(Map.of(), LimitField.USUAL);
    }
    var typed =
        Map.of(
            "slug", slug,
            "visible", Boolean.toString(report.problemVisible()),
            "tongue", earlier.uiLanguage().code(),
            "title", earlier.title(),
            "markdown", earlier.markdown(),
            "language", earlier.language(),
            "solution", earlier.solution(),
            "sample", earlier.sample());
    return composePage(typed, earlier.limits());
  }

  private Pages.Page composePage(Map<String, String> typed, Limits limits) {
    return pages.of(AuthoringTemplates.compose(typed, limits, Languages.all()));
  }
}
