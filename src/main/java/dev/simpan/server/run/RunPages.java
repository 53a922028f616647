package dev.simpan.server.run;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.queue.Ticket;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.LivePart;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.Visit;
import dev.simpan.server.web.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;

/** A run's result, as it arrives on the problem's page. */
@Path("/")
public class RunPages {
  private final Runs runs;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final Pages pages;
  private final Visit visit;

  RunPages(Runs runs, Watchers watchers, RenderLimit limit, Pages pages, Visit visit) {
    this.runs = runs;
    this.watchers = watchers;
    this.limit = limit;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/runs/{id}/events")
  @Access(Role.LEARNER)
  public void follow(@PathParam("id") long id) {
    Viewer viewer = visit.viewer();
    Tongue tongue = visit.tongue();
    watchers.stream(
        Run.topic(id),
        () -> limit.bySize(runs.storedBytes(id), () -> part(runs.report(viewer, id), tongue)));
  }

  private LivePart part(RunReport run, Tongue tongue) {
    Ticket ticket = run.ticket();
    return ticket != null
        ? LivePart.queued(pages, tongue, "trial.queued", ticket)
        : LivePart.of(pages.part("run/result", tongue).with("run", run), run.done());
  }
}
