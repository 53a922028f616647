package dev.simpan.server.explanation;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.LivePart;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import dev.simpan.server.web.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The admin's page on what a class gets wrong, and on what the tests miss. */
@Path("/")
public class MistakePages {
  private final Catalog catalog;
  private final ClassMistakes mistakes;
  private final Matrices matrices;
  private final Watchers watchers;
  private final Pages pages;
  private final Visit visit;
  private final RenderLimit limit;

  MistakePages(
      RenderLimit limit,
      Catalog catalog,
      ClassMistakes mistakes,
      Matrices matrices,
      Watchers watchers,
      Pages pages,
      Visit visit) {
    this.limit = limit;
    this.catalog = catalog;
    this.mistakes = mistakes;
    this.matrices = matrices;
    this.watchers = watchers;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/problems/{slug}/mistakes")
  @Access(Role.ADMIN)
  public Response show(@PathParam("slug") String slug) {
    Published problem = catalog.find(visit.viewer(), slug);
    return limit.bySize(
        problem.content().weight(),
        () ->
            pages
                .of("explanation/mistakes")
                .with("problem", problem)
                .with("findings", mistakes.of(problem).orElse(null))
                .with("matrix", matrices.of(problem))
                .show());
  }

  @GET
  @Path("/admin/problems/{slug}/mistakes/events")
  @Access(Role.ADMIN)
  public void follow(@PathParam("slug") String slug) {
    Published problem = catalog.find(visit.viewer(), slug);
    Tongue tongue = visit.tongue();
    watchers.stream(
        Studies.TOPIC,
        () -> limit.bySize(problem.content().weight(), () -> matrix(problem, tongue)));
  }

  private LivePart matrix(Published problem, Tongue tongue) {
    Matrix matrix = matrices.of(problem);
    var part = pages.part("explanation/matrix", tongue).with("problem", problem);
    return LivePart.of(part.with("matrix", matrix), matrix.complete());
  }
}
