package dev.simpan.server.submission;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.queue.Ticket;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.LivePart;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.Visit;
import dev.simpan.server.web.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** One submission's page. */
@Path("/")
public class SubmissionPages {
  private final Submissions submissions;
  private final Reports reports;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final Pages pages;
  private final Visit visit;

  SubmissionPages(
      Submissions submissions,
      Reports reports,
      Watchers watchers,
      RenderLimit limit,
      Pages pages,
      Visit visit) {
    this.submissions = submissions;
    this.reports = reports;
    this.watchers = watchers;
    this.limit = limit;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/submissions/{id}")
  @Access(Role.LEARNER)
  public Response show(@PathParam("id") long id) {
    Report report = reports.of(visit.viewer(), id);
    return limit.ordinary(
        () ->
            pages
                .of("submission/show")
                .with("report", report)
                .with("listing", SourceListing.of(report.source().text(), report.marks()))
                .show());
  }

  @GET
  @Path("/submissions/{id}/events")
  @Access(Role.LEARNER)
  public void follow(@PathParam("id") long id) {
    Viewer viewer = visit.viewer();
    Tongue tongue = visit.tongue();
    watchers.stream(
        Submission.topic(id),
        () -> {
          Report report = reports.of(viewer, id);
          Ticket ticket = report.ticket();
          return ticket != null
              ? LivePart.queued(pages, tongue, "submission.queued", ticket)
              : LivePart.of(
                  pages.part("submission/result", tongue).with("report", report), report.done());
        });
  }

  @POST
  @Path("/admin/submissions/{id}/rejudge")
  @Access(Role.ADMIN)
  public Response rejudge(@PathParam("id") long id) {
    submissions.rejudge(visit.viewer(), id);
    return Redirect.to("/submissions/" + id).build();
  }
}
