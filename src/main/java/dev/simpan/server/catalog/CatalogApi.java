package dev.simpan.server.catalog;

import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading problems. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class CatalogApi {
  private final Catalog catalog;
  private final SampleTexts samples;
  private final RequestContext context;

  CatalogApi(Catalog catalog, SampleTexts samples, RequestContext context) {
    this.catalog = catalog;
    this.samples = samples;
    this.context = context;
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
      List<ProblemSample> samples,
      List<String> tags,
      @Nullable Integer difficulty,
      List<String> dialogues) {}

  @GET
  @Path("/problems")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Listing<ProblemSummary> list(@QueryParam("cursor") @Nullable String cursor) {
    return catalog
        .list(context.viewer(), context.uiLanguage(), cursor)
        .map(item -> new ProblemSummary(item.slug(), item.title()));
  }

  @GET
  @Path("/problems/{slug}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public ProblemDescription get(@PathParam("slug") String slug) throws IOException {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    RevisionSettings settings = problem.content().settings();
    return new ProblemDescription(
        slug,
        settings.title().text(context.uiLanguage()),
        problem.revision(),
        settings.limits().timeMs(),
        settings.limits().memoryMiB(),
        problem.content().tests().size(),
        samples.of(problem),
        settings.labels().tags(),
        settings.labels().difficulty() == 0 ? null : settings.labels().difficulty(),
        samples.dialogues(problem));
  }
}
