package dev.simpan.server.run;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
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

/** Running a program on one's own input, without submitting it. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class RunApi {
  private final Runs runs;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final Forms forms;
  private final RequestContext context;

  RunApi(Runs runs, Watchers watchers, RenderLimit limit, Forms forms, RequestContext context) {
    this.runs = runs;
    this.watchers = watchers;
    this.limit = limit;
    this.forms = forms;
    this.context = context;
  }

  public record NewRun(long id) {}

  @POST
  @Path("/problems/{slug}/runs")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Runs.MAX_BODY_MEBIBYTES, refusal = "trial.too-large")
  public Response start(@PathParam("slug") String slug, InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      var order = Runs.Order.onInput(form, /* replayed= */ false);
      if (form.part("input").isEmpty()) {
        throw Refusal.invalid("trial.no-input");
      }
      return Response.accepted(new NewRun(runs.start(context.viewer(), slug, order))).build();
    }
  }

  @GET
  @Path("/runs/{id}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public CompletionStage<RunJson> get(
      @PathParam("id") long id, @QueryParam("wait") @Nullable String wait) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    return watchers.await(
        Run.topic(id),
        wait,
        () ->
            limit.bySize(
                runs.storedBytes(id), () -> RunJson.of(runs.report(viewer, id), uiLanguage)),
        run -> run.status().equals("done"));
  }
}
