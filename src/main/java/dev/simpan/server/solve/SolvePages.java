package dev.simpan.server.solve;

import dev.simpan.core.language.Source;
import dev.simpan.server.run.Runs;
import dev.simpan.server.submission.PostedSources;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.submission.Submissions;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A problem's page: its statement beside the editor, from which a program is run or submitted. */
@Path("/")
public class SolvePages {
  private final SolveViews views;
  private final Submissions submissions;
  private final Runs runs;
  private final RenderLimit limit;
  private final Forms forms;
  private final RequestContext context;

  SolvePages(
      SolveViews views,
      Submissions submissions,
      Runs runs,
      RenderLimit limit,
      Forms forms,
      RequestContext context) {
    this.views = views;
    this.submissions = submissions;
    this.runs = runs;
    this.limit = limit;
    this.forms = forms;
    this.context = context;
  }

  /** {@code from} names a submission to start from, and {@code run} a run to show. */
  @GET
  @Path("/problems/{slug}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response show(
      @PathParam("slug") String slug,
      @QueryParam("from") @Nullable Long from,
      @QueryParam("run") @Nullable Long run)
      throws IOException {
    if (run != null) {
      requireSignIn();
      return limit.bySize(runs.storedBytes(run), () -> views.ofRun(slug, run).show());
    }
    if (from != null) {
      requireSignIn();
      return limit.ordinary(() -> views.fromSubmission(slug, from).show());
    }
    return limit.ordinary(() -> views.of(slug, EditorContent.EMPTY).show());
  }

  @POST
  @Path("/problems/{slug}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Runs.MAX_BODY_MEBIBYTES, refusal = "trial.too-large")
  public Response submit(@PathParam("slug") String slug, InputStream body) throws IOException {
    return accept(
        slug,
        body,
        form ->
            "/submissions/"
                + submissions.submit(
                    context.viewer(), slug, PostedSources.read(form), context.receivedAt()));
  }

  @POST
  @Path("/problems/{slug}/runs")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Runs.MAX_BODY_MEBIBYTES, refusal = "trial.too-large")
  public Response run(@PathParam("slug") String slug, InputStream body) throws IOException {
    return accept(
        slug,
        body,
        form -> {
          var order =
              EditorContent.onOwnInput(form)
                  ? Runs.Order.onInput(form, /* replayed= */ true)
                  : Runs.Order.onSamples(form);
          return "/problems/" + slug + "?run=" + runs.start(context.viewer(), slug, order);
        });
  }

  /** Acts on a form, and gives the page to go to. */
  @FunctionalInterface
  private interface Action {
    String on(Form form) throws IOException;
  }

  /** Visitors get this far only so that someone whose sign-in has run out gets their code back. */
  private Response accept(String slug, InputStream body, Action action) throws IOException {
    try (var form = forms.read(body)) {
      try {
        requireSignIn();
        requireOwnEditor(form);
        requireCode(form);
        return Redirect.to(action.on(form)).build();
      } catch (Refusal refusal) {
        return limit.bySize(
            size(form, "code") + size(form, "input"), () -> giveBack(slug, form).refuse(refusal));
      }
    }
  }

  /** The form stays with the account that it was opened for, whoever is signed in now. */
  private Pages.Page giveBack(String slug, Form form) throws IOException {
    EditorContent typed = EditorContent.typed(form);
    String account = form.text("account");
    return account.matches("\\d{1,19}") ? views.of(slug, typed, account) : views.of(slug, typed);
  }

  /** An editor that a visitor opened names no account, and may be sent by anyone. */
  private void requireOwnEditor(Form form) throws IOException {
    String account = form.text("account");
    if (!account.isEmpty() && !account.equals(ViewerPages.accountId(context.viewer()))) {
      throw Refusal.conflict("solve.other-account");
    }
  }

  /** Text that is past the limit is not read here, and is refused for its size. */
  private static void requireCode(Form form) throws IOException {
    if (form.part("source").isEmpty()
        && size(form, "code") <= Source.MAX_BYTES
        && form.text("code").isBlank()) {
      throw Refusal.invalid("solve.no-code");
    }
  }

  private static long size(Form form, String field) {
    return form.parts(field).stream().mapToLong(Form.FilePart::size).sum();
  }

  private void requireSignIn() {
    if (!context.viewer().signedIn()) {
      throw new Refusal(Response.Status.UNAUTHORIZED, "submission.signed-out");
    }
  }
}
