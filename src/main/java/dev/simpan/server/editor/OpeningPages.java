package dev.simpan.server.editor;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.authoring.FormFields;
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
import java.util.Locale;

/** The ways into the editor: a new problem, and a revision that is taken up again. */
@Path("/")
public class OpeningPages {
  private final Openings openings;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  OpeningPages(Openings openings, Forms forms, Pages pages, RequestContext context) {
    this.openings = openings;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/new")
  @MinimumRole(Role.TEACHER)
  public Response form(@QueryParam("course") @DefaultValue("") String course) {
    return pages.of(EditorTemplates.start(course)).show();
  }

  @POST
  @Path("/admin/new")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response create(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        String title = FormFields.name(form.text("title"));
        UiLanguage written = UiLanguage.isKorean(title) ? UiLanguage.KOREAN : context.uiLanguage();
        String slug =
            openings.create(
                context.viewer(),
                form.text("slug").strip().toLowerCase(Locale.ROOT),
                written,
                title,
                FormFields.placement(form));
        return Redirect.to(EditorTab.STATEMENT.path(slug)).build();
      } catch (Refusal refusal) {
        return pages.of(EditorTemplates.start("")).refuse(refusal);
      }
    }
  }

  @POST
  @Path("/admin/problems/{slug}/revisions/{number}/reopen")
  @MinimumRole(Role.TEACHER)
  public Response reopen(@PathParam("slug") String slug, @PathParam("number") int number) {
    openings.reopen(slug, number);
    return Redirect.to(EditorTab.STATEMENT.path(slug)).build();
  }
}
