package dev.simpan.server.catalog;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** The problem list, and the files that a problem's page links to. */
@Path("/")
public class CatalogPages {
  private final Catalog catalog;
  private final ProblemSearch search;
  private final StatementViews statements;
  private final TestDownloads downloads;
  private final Pages pages;
  private final RequestContext context;
  private final PackageCache packages;

  CatalogPages(
      Catalog catalog,
      ProblemSearch search,
      StatementViews statements,
      TestDownloads downloads,
      Pages pages,
      RequestContext context,
      PackageCache packages) {
    this.packages = packages;
    this.catalog = catalog;
    this.search = search;
    this.statements = statements;
    this.downloads = downloads;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response list(
      @QueryParam("q") @DefaultValue("") String query,
      @QueryParam("tag") @DefaultValue("") String tag,
      @QueryParam("difficulty") @DefaultValue("0") int difficulty,
      @QueryParam("progress") @DefaultValue("ANY") ProblemFilter.Progress progress,
      @QueryParam("unsolved") boolean unsolvedOnly,
      @QueryParam("page") @DefaultValue("1") int page) {
    var filter =
        new ProblemFilter(
            query, tag, difficulty, unsolvedOnly ? ProblemFilter.Progress.UNSOLVED : progress);
    return pages
        .of(CatalogTemplates.list(search.find(context.viewer(), filter, page), filter))
        .show();
  }

  @GET
  @Path("/problems/{slug}/files/{name:.+}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response statementFile(@PathParam("slug") String slug, @PathParam("name") String name)
      throws IOException {
    return statements.file(catalog.find(context.viewer(), slug).content(), name);
  }

  @GET
  @Path("/problems/{slug}/samples/{number}.{side:in|ans}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response sample(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @PathParam("side") String side)
      throws IOException {
    RevisionContent content = catalog.find(context.viewer(), slug).content();
    var test =
        content.test(number).filter(found -> found.sample() && !packages.isInteractive(content));
    return downloads.of(test.orElseThrow(() -> Refusal.notFound("web.not-found")), number, side);
  }
}
