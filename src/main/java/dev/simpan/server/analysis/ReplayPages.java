package dev.simpan.server.analysis;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** What a problem's replays load. */
@Path("/")
public class ReplayPages {
  private static final String TILES = PackageLayout.REPLAY + "/tiles.svg";
  private static final String NO_TILES = "<svg xmlns=\"http://www.w3.org/2000/svg\"/>";

  private final Catalog catalog;
  private final SampleReplays replays;
  private final Blobs blobs;
  private final Watchers watchers;
  private final RequestContext context;
  private final RenderLimit limit;

  ReplayPages(
      RenderLimit limit,
      Catalog catalog,
      SampleReplays replays,
      Blobs blobs,
      Watchers watchers,
      RequestContext context) {
    this.limit = limit;
    this.catalog = catalog;
    this.replays = replays;
    this.blobs = blobs;
    this.watchers = watchers;
    this.context = context;
  }

  /** An attachment, so that an uploaded picture is never opened as a page of this site. */
  @GET
  @Path("/problems/{slug}/tiles.svg")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response tiles(@PathParam("slug") String slug) throws IOException {
    String hash = catalog.find(context.viewer(), slug).content().files().get(TILES);
    return Response.ok(hash == null ? NO_TILES : blobs.file(hash).toFile(), "image/svg+xml")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment")
        .header(HttpHeaders.CACHE_CONTROL, "private, max-age=300")
        .build();
  }

  @GET
  @Path("/problems/{slug}/replays/events")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public void follow(@PathParam("slug") String slug) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        AnalysisStore.TOPIC,
        () -> {
          PublishedProblem problem = catalog.find(viewer, slug);
          SampleReplays.Available available = replays.of(problem);
          return limit.ifLarge(
              available.weight(),
              () ->
                  LivePart.of(
                      AnalysisTemplates.samples(problem, available),
                      uiLanguage,
                      !available.pending()));
        });
  }
}
