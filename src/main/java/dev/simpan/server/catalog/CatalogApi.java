package dev.simpan.server.catalog;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading problems. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class CatalogApi {
  private final Catalog catalog;
  private final SampleTexts samples;
  private final Visit visit;

  CatalogApi(Catalog catalog, SampleTexts samples, Visit visit) {
    this.catalog = catalog;
    this.samples = samples;
    this.visit = visit;
  }

  public record ProblemSummary(String slug, String title) {}

  /** An admin can make any test a sample, so a huge one is cut. */
  public record ProblemSample(String input, String answer, boolean cut) {}

  public record ProblemDescription(
      String slug,
      String title,
      int revision,
      int timeLimitMs,
      int memoryLimitMiB,
      int testCount,
      List<ProblemSample> samples) {}

  @GET
  @Path("/problems")
  @Access(Role.VISITOR)
  public Listing<ProblemSummary> list(@QueryParam("cursor") @Nullable String cursor) {
    return catalog
        .list(visit.viewer(), visit.tongue(), cursor)
        .map(item -> new ProblemSummary(item.slug(), item.title()));
  }

  @GET
  @Path("/problems/{slug}")
  @Access(Role.VISITOR)
  public ProblemDescription get(@PathParam("slug") String slug) {
    Published problem = catalog.find(visit.viewer(), slug);
    Profile profile = problem.content().profile();
    return new ProblemDescription(
        slug,
        profile.title().text(visit.tongue()),
        problem.revision(),
        profile.limits().timeMs(),
        profile.limits().memoryMiB(),
        problem.content().tests().size(),
        samples.of(problem));
  }
}
