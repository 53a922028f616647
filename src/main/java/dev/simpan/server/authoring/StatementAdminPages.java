package dev.simpan.server.authoring;

import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.change.SettingChange;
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
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** Editing a title and a statement. */
@Path("/")
public class StatementAdminPages {
  private final RevisionReports revisions;
  private final Catalog catalog;
  private final PackageCache packages;
  private final Drafts drafts;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;
  private final RenderLimit limit;

  StatementAdminPages(
      RevisionReports revisions,
      Catalog catalog,
      PackageCache packages,
      Drafts drafts,
      Forms forms,
      Pages pages,
      RequestContext context,
      RenderLimit limit) {
    this.revisions = revisions;
    this.catalog = catalog;
    this.packages = packages;
    this.drafts = drafts;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
    this.limit = limit;
  }

  @GET
  @Path("/admin/problems/{slug}/statement/{code:en|ko}")
  @MinimumRole(Role.TEACHER)
  public Response edit(@PathParam("slug") String slug, @PathParam("code") String code)
      throws IOException {
    UiLanguage uiLanguage = FormFields.uiLanguage(code);
    int publications = revisions.problem(slug).publications;
    RevisionContent content = catalog.find(context.viewer(), slug).content();
    String markdown = Statements.editable(packages.definition(content), uiLanguage);
    String title = content.settings().title().text(uiLanguage);
    return page(slug, code, title, markdown, publications, preview(slug, markdown)).show();
  }

  /** Shows a preview, or with {@code action=save} begins a revision. */
  @POST
  @Path("/admin/problems/{slug}/statement/{code:en|ko}")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_TYPED_MEBIBYTES, refusal = "web.too-large")
  public Response save(
      @PathParam("slug") String slug, @PathParam("code") String code, InputStream body)
      throws IOException {
    try (var form = forms.read(body)) {
      ProblemEntity problem = revisions.problem(slug);
      String title = form.text("title");
      String markdown = form.text("markdown");
      var preview = preview(slug, markdown);
      var page = page(slug, code, title, markdown, problem.publications, preview);
      try {
        Drafts.requireUnchanged(problem, form.text("publications"));
        if (!preview.findings().sound()) {
          Message cause = preview.findings().errors().get(0).message();
          throw Refusal.tooLarge(cause.key(), cause.arguments().toArray());
        }
        if (!form.text("action").equals("save")) {
          return page.show();
        }
        var change =
            new SettingChange.SetStatement(
                FormFields.uiLanguage(code),
                FormFields.name(title),
                FormFields.text(markdown, "admin.no-statement"));
        return RevisionPages.redirectTo(
            slug, drafts.begin(context.viewer(), slug, change, List.of()));
      } catch (Refusal refusal) {
        return page.refuse(refusal);
      }
    }
  }

  /** Every character can become an element, which takes far more memory than text does. */
  private Statements.Preview preview(String slug, String markdown) {
    Map<String, String> files = catalog.find(context.viewer(), slug).content().files();
    return limit.bySize(
        10L * markdown.length(),
        () -> Statements.preview(markdown, "/problems/" + slug + "/files/", files::containsKey));
  }

  private Pages.Page page(
      String slug,
      String code,
      String title,
      String markdown,
      int publications,
      Statements.Preview preview) {
    return pages.of(
        AuthoringTemplates.statement(slug, code, title, markdown, publications, preview));
  }
}
