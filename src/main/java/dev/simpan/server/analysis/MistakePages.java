package dev.simpan.server.analysis;

import dev.simpan.core.explain.Readiness;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The admin's page on what a class gets wrong, and on what the tests miss. */
@Path("/")
public class MistakePages {
  private final Catalog catalog;
  private final ClassMistakes mistakes;
  private final CatchMatrices matrices;
  private final Watchers watchers;
  private final Pages pages;
  private final RequestContext context;
  private final RenderLimit limit;
  private final ReadinessReports readiness;

  MistakePages(
      RenderLimit limit,
      Catalog catalog,
      ClassMistakes mistakes,
      CatchMatrices matrices,
      Watchers watchers,
      Pages pages,
      RequestContext context,
      ReadinessReports readiness) {
    this.limit = limit;
    this.catalog = catalog;
    this.mistakes = mistakes;
    this.matrices = matrices;
    this.watchers = watchers;
    this.pages = pages;
    this.context = context;
    this.readiness = readiness;
  }

  @GET
  @Path("/admin/problems/{slug}/mistakes")
  @MinimumRole(Role.TEACHER)
  public Response show(@PathParam("slug") String slug) {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    return limit.bySize(
        problem.content().weight(),
        () ->
            pages
                .of(
                    AnalysisTemplates.mistakes(
                        problem, mistakes.of(problem).orElse(null), matrices.of(problem)))
                .show());
  }

  @GET
  @Path("/admin/problems/{slug}/mistakes/events")
  @MinimumRole(Role.TEACHER)
  public void follow(@PathParam("slug") String slug) {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        AnalysisStore.TOPIC,
        () -> limit.bySize(problem.content().weight(), () -> matrix(problem, uiLanguage)));
  }

  @GET
  @Path("/admin/problems/{slug}/readiness/events")
  @MinimumRole(Role.TEACHER)
  public void followReadiness(@PathParam("slug") String slug) {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        AnalysisStore.TOPIC,
        () -> {
          Readiness trial = readiness.of(problem);
          return LivePart.of(AnalysisTemplates.readiness(trial), uiLanguage, trial != null);
        });
  }

  private LivePart matrix(PublishedProblem problem, UiLanguage uiLanguage) {
    CatchMatrix matrix = matrices.of(problem);
    return LivePart.of(AnalysisTemplates.matrix(problem, matrix), uiLanguage, matrix.complete());
  }
}
