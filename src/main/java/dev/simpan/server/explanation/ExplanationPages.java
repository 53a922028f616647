package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.authoring.RevisionPages;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Supplier;

/** The explanation on a submission's page, and what can be done with it. */
@Path("/")
public class ExplanationPages {
  private final Explanations explanations;
  private final SubmissionAccess access;
  private final Drafts drafts;
  private final Watchers watchers;
  private final WatchedSearches watched;
  private final RenderLimit limit;
  private final RequestContext context;

  ExplanationPages(
      Explanations explanations,
      SubmissionAccess access,
      Drafts drafts,
      Watchers watchers,
      WatchedSearches watched,
      RenderLimit limit,
      RequestContext context) {
    this.watched = watched;
    this.explanations = explanations;
    this.access = access;
    this.drafts = drafts;
    this.watchers = watchers;
    this.limit = limit;
    this.context = context;
  }

  @GET
  @Path("/submissions/{id}/explanation/events")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void follow(@PathParam("id") long id) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    var watcher = watched.open(id);
    Supplier<LivePart> part =
        () -> {
          ExplanationReport report = watcher.sees(explanations.shownTo(viewer, id));
          return LivePart.of(ExplanationTemplates.why(report, viewer), uiLanguage, report.ended());
        };
    watchers.stream(
        Submission.topic(id),
        () -> limit.bySize(explanations.storedBytes(id), part::get),
        watcher::leave);
  }

  @GET
  @Path("/submissions/{id}/explanation/input")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response input(@PathParam("id") long id) {
    String input =
        limit.ifLarge(
            explanations.storedBytes(id), () -> explanations.failingInput(context.viewer(), id));
    return Response.ok(input, "text/plain;charset=UTF-8")
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + testName(id) + ".in")
        .build();
  }

  /** Begins a revision that has the counterexample as one more hidden test. */
  @POST
  @Path("/admin/submissions/{id}/counterexample")
  @MinimumRole(Role.TEACHER)
  public Response addToDraft(@PathParam("id") long id) {
    access.requireManager(context.viewer(), id);
    ExplanationReport report = explanations.shownTo(context.viewer(), id);
    Counterexample found = report.counterexample();
    if (found == null) {
      throw Refusal.conflict("explanation.no-counterexample", id);
    }
    var change = new TestChange.Typed(testName(id), found.input());
    int number = drafts.begin(context.viewer(), report.slug(), change, List.of());
    return RevisionPages.redirectTo(report.slug(), number);
  }

  private static String testName(long submissionId) {
    return "counterexample-" + submissionId;
  }
}
