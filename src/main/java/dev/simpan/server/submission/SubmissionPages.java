package dev.simpan.server.submission;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.queue.QueueTicket;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;

/** One submission's page. */
@Path("/")
public class SubmissionPages {
  private final Submissions submissions;
  private final SubmissionReports reports;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final Pages pages;
  private final RequestContext context;

  SubmissionPages(
      Submissions submissions,
      SubmissionReports reports,
      Watchers watchers,
      RenderLimit limit,
      Pages pages,
      RequestContext context) {
    this.submissions = submissions;
    this.reports = reports;
    this.watchers = watchers;
    this.limit = limit;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/submissions/{id}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response show(@PathParam("id") long id) {
    SubmissionReport report = reports.of(context.viewer(), id);
    return limit.ordinary(
        () ->
            pages
                .of(
                    SubmissionTemplates.show(
                        report, SourceListing.of(report.source().text(), report.marks())))
                .show());
  }

  @GET
  @Path("/submissions/{id}/events")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void follow(@PathParam("id") long id) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        Submission.topic(id),
        () -> {
          Optional<QueueTicket> own = reports.waiting(viewer, id);
          if (own.isPresent()) {
            return LivePart.queued(uiLanguage, "submission.queued", own.get());
          }
          SubmissionReport report = reports.of(viewer, id);
          QueueTicket ticket = report.ticket();
          return ticket != null
              ? LivePart.queued(uiLanguage, "submission.queued", ticket)
              : LivePart.of(SubmissionTemplates.result(report), uiLanguage, report.done());
        });
  }

  @POST
  @Path("/admin/submissions/{id}/rejudge")
  @MinimumRole(Role.TEACHER)
  public Response rejudge(@PathParam("id") long id) {
    submissions.rejudge(context.viewer(), id);
    return Redirect.to("/submissions/" + id).build();
  }
}
