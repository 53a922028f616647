package dev.simpan.server.publishing;

import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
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

/** New problems in the browser: from a package, or from a statement, a solution and inputs. */
@Path("/")
public class PackagePages {
  private static final Limits USUAL_LIMITS = new Limits(2000, 256, Limits.DEFAULT_OUTPUT_MIB);

  private final Packages packages;
  private final Revisions revisions;
  private final Drafts drafts;
  private final Forms forms;
  private final Pages pages;
  private final Visit visit;
  private final RenderLimit limit;

  PackagePages(
      RenderLimit limit,
      Packages packages,
      Revisions revisions,
      Drafts drafts,
      Forms forms,
      Pages pages,
      Visit visit) {
    this.limit = limit;
    this.packages = packages;
    this.revisions = revisions;
    this.drafts = drafts;
    this.forms = forms;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/import")
  @Access(Role.ADMIN)
  public Response importForm(@QueryParam("slug") @DefaultValue("") String slug) {
    return pages.of("admin/import").with("slug", slug).show();
  }

  @POST
  @Path("/admin/import")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Fields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response importPackage(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        NewRevision begun = packages.beginImport(visit.viewer(), form);
        return RevisionPages.redirectTo(begun.slug(), begun.revision());
      } catch (Refusal refusal) {
        return pages.of("admin/import").with("slug", form.text("slug")).refuse(refusal);
      }
    }
  }

  @GET
  @Path("/admin/problems/{slug}/package")
  @Access(Role.ADMIN)
  public Response exportPackage(@PathParam("slug") String slug) throws IOException {
    return packages.export(visit.viewer(), slug);
  }

  /** Given a revision that was written here, the form starts with what was typed for it. */
  @GET
  @Path("/admin/compose")
  @Access(Role.ADMIN)
  public Response composeForm(
      @QueryParam("slug") @DefaultValue("") String slug, @QueryParam("revision") int revision) {
    if (revision <= 0) {
      return composePage(Map.of(), USUAL_LIMITS).show();
    }
    long id = revisions.id(slug, revision);
    return limit.ifLarge(revisions.storedBytes(id), () -> composeAgain(slug, id).show());
  }

  @POST
  @Path("/admin/compose")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Fields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response compose(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        String slug = form.text("slug").strip();
        var change =
            new PackageChange.Compose(
                Fields.tongue(form.text("tongue")),
                Fields.name(form.text("title")),
                Fields.text(form.text("markdown"), "admin.no-statement"),
                Fields.limits(form),
                Languages.byId(form.text("language"))
                    .orElseThrow(() -> Refusal.invalid("web.malformed"))
                    .id(),
                Fields.text(form.text("solution"), "submission.no-source"),
                Fields.text(form.text("sample"), "admin.no-input"));
        return RevisionPages.redirectTo(
            slug, drafts.begin(visit.viewer(), slug, change, form.parts("files")));
      } catch (Refusal refusal) {
        return composePage(form.typed(), USUAL_LIMITS).refuse(refusal);
      }
    }
  }

  private Pages.Page composeAgain(String slug, long revisionId) {
    if (!(revisions.report(revisionId).change() instanceof PackageChange.Compose earlier)) {
      return composePage(Map.of(), USUAL_LIMITS);
    }
    var typed =
        Map.of(
            "slug", slug,
            "tongue", earlier.tongue().code(),
            "title", earlier.title(),
            "markdown", earlier.markdown(),
            "language", earlier.language(),
            "solution", earlier.solution(),
            "sample", earlier.sample());
    return composePage(typed, earlier.limits());
  }

  private Pages.Page composePage(Map<String, String> typed, Limits limits) {
    return pages
        .of("admin/compose")
        .with("typed", typed)
        .with("limits", limits)
        .with("languages", Languages.all());
  }
}
