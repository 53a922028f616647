package dev.simpan.server.explanation;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.database.Blobs;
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
  private final Pages pages;
  private final Visit visit;
  private final RenderLimit limit;

  ReplayPages(
      RenderLimit limit,
      Catalog catalog,
      SampleReplays replays,
      Blobs blobs,
      Watchers watchers,
      Pages pages,
      Visit visit) {
    this.limit = limit;
    this.catalog = catalog;
    this.replays = replays;
    this.blobs = blobs;
    this.watchers = watchers;
    this.pages = pages;
    this.visit = visit;
  }

  /** An attachment, so that an uploaded picture is never opened as a page of this site. */
  @GET
  @Path("/problems/{slug}/tiles.svg")
  @Access(Role.VISITOR)
  public Response tiles(@PathParam("slug") String slug) throws IOException {
    String hash = catalog.find(visit.viewer(), slug).content().files().get(TILES);
    return Response.ok(hash == null ? NO_TILES : blobs.file(hash).toFile(), "image/svg+xml")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment")
        .header(HttpHeaders.CACHE_CONTROL, "private, max-age=300")
        .build();
  }

  @GET
  @Path("/problems/{slug}/replays/events")
  @Access(Role.VISITOR)
  public void follow(@PathParam("slug") String slug) {
    Published problem = catalog.find(visit.viewer(), slug);
    Tongue tongue = visit.tongue();
    watchers.stream(
        Studies.TOPIC,
        () -> {
          Study<SampleReplays.Played> study = replays.of(problem);
          var part = pages.part("explanation/samples", tongue).with("problem", problem);
          return limit.ifLarge(
              SampleReplays.weight(study),
              () -> LivePart.of(part.with("replays", study), !study.pending()));
        });
  }
}
