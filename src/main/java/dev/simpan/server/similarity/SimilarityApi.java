package dev.simpan.server.similarity;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The pairs of an assignment's submissions that are most alike. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class SimilarityApi {
  private static final String SIMILARITY = "/courses/{course}/assignments/{assignment}/similarity";

  private final Comparisons comparisons;
  private final CourseAccess access;
  private final Watchers watchers;
  private final RequestContext context;

  SimilarityApi(
      Comparisons comparisons, CourseAccess access, Watchers watchers, RequestContext context) {
    this.comparisons = comparisons;
    this.access = access;
    this.watchers = watchers;
    this.context = context;
  }

  public record SimilarityJson(String status, List<PairJson> pairs) {}

  /** {@code earlierTerm} is the slug of the second learner's course, if that is another. */
  public record PairJson(
      String problem,
      List<String> usernames,
      double similarity,
      List<Long> submissions,
      @Nullable String earlierTerm) {
    static PairJson of(SimilarPair pair) {
      var sides = List.of(pair.first(), pair.second());
      return new PairJson(
          pair.problem().slug(),
          sides.stream().map(side -> side.author().learner().username()).toList(),
          pair.similarity(),
          sides.stream().map(SimilarPair.Side::submission).toList(),
          pair.second().earlier() ? pair.second().author().course().slug() : null);
    }
  }

  @GET
  @Path(SIMILARITY)
  @MinimumRole(Role.LEARNER)
  public CompletionStage<SimilarityJson> get(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("earlier") boolean earlier,
      @QueryParam("wait") @Nullable String wait) {
    Comparisons.Inquiry inquiry =
        comparisons.order(access.asStaff(context.viewer(), course), slug, earlier);
    return watchers.await(
        Comparisons.topic(inquiry.id()),
        wait,
        () -> json(inquiry),
        found -> found.status().equals("done"));
  }

  private SimilarityJson json(Comparisons.Inquiry inquiry) {
    return switch (comparisons.progress(inquiry)) {
      case RUNNING -> new SimilarityJson("running", List.of());
      case DONE ->
          new SimilarityJson(
              "done", comparisons.pairs(inquiry).stream().map(PairJson::of).toList());
      case FAILED -> throw new Refusal(Response.Status.SERVICE_UNAVAILABLE, "similarity.failed");
    };
  }
}
