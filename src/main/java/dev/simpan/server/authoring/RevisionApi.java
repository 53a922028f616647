package dev.simpan.server.authoring;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.Publisher;
import dev.simpan.server.publishing.VerdictChanges;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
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

/** Uploading tests, reading their preview, and publishing them. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class RevisionApi {
  private final Drafts drafts;
  private final RevisionReports revisions;
  private final Publisher publisher;
  private final Watchers watchers;
  private final Forms forms;
  private final RequestContext context;
  private final RenderLimit limit;
  private final VerdictChanges changes;

  RevisionApi(
      VerdictChanges changes,
      RenderLimit limit,
      Drafts drafts,
      RevisionReports revisions,
      Publisher publisher,
      Watchers watchers,
      Forms forms,
      RequestContext context) {
    this.changes = changes;
    this.limit = limit;
    this.drafts = drafts;
    this.revisions = revisions;
    this.publisher = publisher;
    this.watchers = watchers;
    this.forms = forms;
    this.context = context;
  }

  @POST
  @Path("/problems/{slug}/revisions")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response upload(@PathParam("slug") String slug, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      int number =
          drafts.begin(
              context.viewer(), slug, new TestChange.Add(), FormFields.files(form, "files"));
      return Response.accepted(new NewRevision(slug, number)).build();
    }
  }

  @GET
  @Path("/problems/{slug}/revisions/{number}")
  @MinimumRole(Role.TEACHER)
  public CompletionStage<RevisionJson> get(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @QueryParam("wait") @Nullable String wait) {
    long id = revisions.id(slug, number);
    UiLanguage uiLanguage = context.uiLanguage();
    return watchers.await(
        Draft.topic(id),
        wait,
        () -> json(id, uiLanguage),
        found -> !found.status().equals("checking"));
  }

  @POST
  @Path("/problems/{slug}/revisions/{number}/publish")
  @MinimumRole(Role.TEACHER)
  public RevisionJson publish(@PathParam("slug") String slug, @PathParam("number") int number) {
    publisher.publish(context.viewer(), slug, number);
    return json(revisions.id(slug, number), context.uiLanguage());
  }

  private RevisionJson json(long id, UiLanguage uiLanguage) {
    return limit.ifLarge(
        revisions.storedBytes(id),
        () -> RevisionJson.of(revisions.report(id), changes, uiLanguage));
  }
}
