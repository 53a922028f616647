package dev.simpan.server.explanation;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reading why a submission is wrong. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class ExplanationApi {
  private final Explanations explanations;
  private final Watchers watchers;
  private final WatchedSearches watched;
  private final RequestContext context;
  private final RenderLimit limit;

  ExplanationApi(
      RenderLimit limit,
      Explanations explanations,
      Watchers watchers,
      WatchedSearches watched,
      RequestContext context) {
    this.watched = watched;
    this.limit = limit;
    this.explanations = explanations;
    this.watchers = watchers;
    this.context = context;
  }

  @GET
  @Path("/submissions/{id}/explanation")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public CompletionStage<ExplanationJson> get(
      @PathParam("id") long id, @QueryParam("wait") @Nullable String wait) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    var watcher = watched.open(id);
    Supplier<ExplanationJson> read =
        () -> ExplanationJson.of(watcher.sees(explanations.shownTo(viewer, id)), uiLanguage);
    return watchers.await(
        Submission.topic(id),
        wait,
        () -> limit.ifLarge(explanations.storedBytes(id), read::get),
        explanation -> !explanation.status().equals("searching"),
        watcher::leave);
  }
}
