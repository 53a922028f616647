package dev.simpan.server.submission;

import dev.simpan.core.language.Languages;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** A problem's page: its statement and the form for a solution. */
@Path("/")
public class SolvePages {
  private final Catalog catalog;
  private final StatementViews statements;
  private final Submissions submissions;
  private final Forms forms;
  private final Pages pages;
  private final Visit visit;

  SolvePages(
      Catalog catalog,
      StatementViews statements,
      Submissions submissions,
      Forms forms,
      Pages pages,
      Visit visit) {
    this.catalog = catalog;
    this.statements = statements;
    this.submissions = submissions;
    this.forms = forms;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/problems/{slug}")
  @Access(Role.VISITOR)
  public Response show(@PathParam("slug") String slug) throws IOException {
    return page(slug, "", "").show();
  }

  /** Open to visitors only so that someone whose sign-in has run out gets their code back. */
  @POST
  @Path("/problems/{slug}")
  @Access(Role.VISITOR)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Sources.MAX_BODY_MEBIBYTES, refusal = "submission.too-large")
  public Response submit(@PathParam("slug") String slug, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      try {
        if (!visit.viewer().signedIn()) {
          throw new Refusal(Response.Status.UNAUTHORIZED, "submission.signed-out");
        }
        long id = submissions.submit(visit.viewer(), slug, Sources.read(form));
        return Redirect.to("/submissions/" + id).build();
      } catch (Refusal refusal) {
        return page(slug, form.text("code"), form.text("language")).refuse(refusal);
      }
    }
  }

  private Pages.Page page(String slug, String code, String language) throws IOException {
    Published problem = catalog.find(visit.viewer(), slug);
    String filesUrl = "/problems/" + slug + "/files/";
    return pages
        .of("submission/solve")
        .with("problem", problem)
        .with(
            "statement",
            statements.view(problem.revisionId(), problem.content(), visit.tongue(), filesUrl))
        .with("languages", Languages.all())
        .with("code", code)
        .with("chosenLanguage", language);
  }
}
