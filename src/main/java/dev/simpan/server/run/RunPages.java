package dev.simpan.server.run;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.queue.QueueTicket;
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

/** A run's result, as it arrives on the problem's page. */
@Path("/")
public class RunPages {
  private final Runs runs;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final RequestContext context;

  RunPages(Runs runs, Watchers watchers, RenderLimit limit, RequestContext context) {
    this.runs = runs;
    this.watchers = watchers;
    this.limit = limit;
    this.context = context;
  }

  @GET
  @Path("/runs/{id}/events")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void follow(@PathParam("id") long id) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        Run.topic(id),
        () -> limit.bySize(runs.storedBytes(id), () -> part(runs.report(viewer, id), uiLanguage)));
  }

  private static LivePart part(RunReport run, UiLanguage uiLanguage) {
    QueueTicket ticket = run.ticket();
    return ticket != null
        ? LivePart.queued(uiLanguage, "trial.queued", ticket)
        : LivePart.of(RunTemplates.result(run), uiLanguage, run.done());
  }
}
