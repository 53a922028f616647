package dev.simpan.server.publishing;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import dev.simpan.server.web.Watchers;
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
  private final Revisions revisions;
  private final Publisher publisher;
  private final Watchers watchers;
  private final Forms forms;
  private final Visit visit;
  private final RenderLimit limit;
  private final VerdictChanges changes;

  RevisionApi(
      VerdictChanges changes,
      RenderLimit limit,
      Drafts drafts,
      Revisions revisions,
      Publisher publisher,
      Watchers watchers,
      Forms forms,
      Visit visit) {
    this.changes = changes;
    this.limit = limit;
    this.drafts = drafts;
    this.revisions = revisions;
    this.publisher = publisher;
    this.watchers = watchers;
    this.forms = forms;
    this.visit = visit;
  }

  @POST
  @Path("/problems/{slug}/revisions")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Fields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response upload(@PathParam("slug") String slug, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      int number =
          drafts.begin(visit.viewer(), slug, new TestChange.Add(), Fields.files(form, "files"));
      return Response.accepted(new NewRevision(slug, number)).build();
    }
  }

  @GET
  @Path("/problems/{slug}/revisions/{number}")
  @Access(Role.ADMIN)
  public CompletionStage<RevisionJson> get(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @QueryParam("wait") @Nullable String wait) {
    long id = revisions.id(slug, number);
    Tongue tongue = visit.tongue();
    return watchers.await(
        Draft.topic(id), wait, () -> json(id, tongue), found -> !found.status().equals("checking"));
  }

  @POST
  @Path("/problems/{slug}/revisions/{number}/publish")
  @Access(Role.ADMIN)
  public RevisionJson publish(@PathParam("slug") String slug, @PathParam("number") int number) {
    publisher.publish(visit.viewer(), slug, number);
    return json(revisions.id(slug, number), visit.tongue());
  }

  private RevisionJson json(long id, Tongue tongue) {
    return limit.ifLarge(
        revisions.storedBytes(id), () -> RevisionJson.of(revisions.report(id), changes, tongue));
  }
}
