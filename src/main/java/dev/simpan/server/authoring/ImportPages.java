package dev.simpan.server.authoring;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.parts.TestlibCopy;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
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
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** Importing in the browser. */
@Path("/")
public class ImportPages {
  private final Imports imports;
  private final ImportBatches batches;
  private final TestlibCopy testlib;
  private final Watchers watchers;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  ImportPages(
      Imports imports,
      ImportBatches batches,
      TestlibCopy testlib,
      Watchers watchers,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.imports = imports;
    this.batches = batches;
    this.testlib = testlib;
    this.watchers = watchers;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/import")
  @MinimumRole(Role.TEACHER)
  public Response form(
      @QueryParam("slug") @DefaultValue("") String slug,
      @QueryParam("course") @DefaultValue("") String course) {
    return formPage(slug, course).show();
  }

  @POST
  @Path("/admin/import")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response begin(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        NewImport begun = imports.begin(context.viewer(), form);
        return begun.batch() == 0
            ? RevisionPages.redirectTo(begun.slug(), begun.revision())
            : Redirect.to("/admin/imports/" + begun.batch()).build();
      } catch (Refusal refusal) {
        return formPage("", "").refuse(refusal);
      }
    }
  }

  @POST
  @Path("/admin/testlib")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_TYPED_MEBIBYTES, refusal = "import.not-testlib")
  public Response giveTestlib(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        testlib.replace(FormFields.files(form, "header").get(0).content());
        return Redirect.to("/admin/import#testlib").build();
      } catch (Refusal refusal) {
        return formPage("", "").at("/admin/import").refuse(refusal);
      }
    }
  }

  @GET
  @Path("/admin/imports/{id}")
  @MinimumRole(Role.TEACHER)
  public Response show(@PathParam("id") long id, @QueryParam("page") int page) {
    return pages.of(AuthoringTemplates.batch(batches.find(context.viewer(), id, page))).show();
  }

  @GET
  @Path("/admin/imports/{id}/events")
  @MinimumRole(Role.TEACHER)
  public void follow(@PathParam("id") long id, @QueryParam("page") int page) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        Draft.ANY_TOPIC,
        () -> {
          ImportBatches.Batch batch = batches.find(viewer, id, page);
          return LivePart.of(
              AuthoringTemplates.batchResults(batch, uiLanguage),
              uiLanguage,
              batch.counts().settled());
        });
  }

  @POST
  @Path("/admin/imports/{id}/publish")
  @MinimumRole(Role.TEACHER)
  public Response publish(@PathParam("id") long id) {
    batches.publishSound(context.viewer(), id);
    return Redirect.to("/admin/imports/" + id).build();
  }

  private Pages.Page formPage(String slug, String course) {
    return pages.of(
        AuthoringTemplates.importing(
            slug, course, testlib.exists(), batches.recent(context.viewer())));
  }
}
