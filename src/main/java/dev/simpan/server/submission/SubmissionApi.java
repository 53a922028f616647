package dev.simpan.server.submission;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.web.Download;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Submitting, and reading verdicts. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class SubmissionApi {
  private final Submissions submissions;
  private final SubmissionLists lists;
  private final SubmissionReports reports;
  private final Watchers watchers;
  private final Forms forms;
  private final RequestContext context;

  SubmissionApi(
      Submissions submissions,
      SubmissionLists lists,
      SubmissionReports reports,
      Watchers watchers,
      Forms forms,
      RequestContext context) {
    this.submissions = submissions;
    this.lists = lists;
    this.reports = reports;
    this.watchers = watchers;
    this.forms = forms;
    this.context = context;
  }

  public record NewSubmission(long id) {}

  @POST
  @Path("/problems/{slug}/submissions")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = PostedSources.MAX_BODY_MEBIBYTES, refusal = "submission.too-large")
  public Response submit(@PathParam("slug") String slug, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      long id =
          submissions.submit(
              context.viewer(), slug, PostedSources.read(form), context.receivedAt());
      return Response.accepted(new NewSubmission(id)).build();
    }
  }

  @GET
  @Path("/submissions")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Listing<SubmissionJson.Summary> list(
      @QueryParam("user") @Nullable String user,
      @QueryParam("problem") @Nullable String problem,
      @QueryParam("verdict") @Nullable String verdict,
      @QueryParam("cursor") @Nullable String cursor) {
    return lists
        .visibleTo(context.viewer(), new SubmissionFilter(user, problem, verdict), cursor)
        .map(SubmissionJson.Summary::of);
  }

  @GET
  @Path("/submissions/{id}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public CompletionStage<SubmissionJson> get(
      @PathParam("id") long id, @QueryParam("wait") @Nullable String wait) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    return watchers
        .await(Submission.topic(id), wait, () -> reports.of(viewer, id), SubmissionReport::done)
        .thenApply(report -> SubmissionJson.of(report, uiLanguage));
  }

  @GET
  @Path("/submissions/{id}/source")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Produces(MediaType.WILDCARD)
  public Response source(@PathParam("id") long id) {
    Source source = reports.of(context.viewer(), id).source();
    return Download.named(source.fileName(), MediaType.APPLICATION_OCTET_STREAM)
        .entity(source.bytes())
        .build();
  }
}
