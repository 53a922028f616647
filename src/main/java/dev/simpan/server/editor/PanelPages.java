package dev.simpan.server.editor;

import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.editor.jobs.EditorJobs;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the editor's pages load: their panels, and the working copy's files. */
@Path("/")
public class PanelPages {
  private static final String PANEL = "/admin/problems/{slug}/edit/panels/{panel}";

  private final WorkingCopies copies;
  private final EditorPanels panels;
  private final StatementViews statements;
  private final Blobs blobs;
  private final Watchers watchers;
  private final Pages pages;
  private final RenderLimit limit;
  private final RequestContext context;

  PanelPages(
      WorkingCopies copies,
      EditorPanels panels,
      StatementViews statements,
      Blobs blobs,
      Watchers watchers,
      Pages pages,
      RenderLimit limit,
      RequestContext context) {
    this.copies = copies;
    this.panels = panels;
    this.statements = statements;
    this.blobs = blobs;
    this.watchers = watchers;
    this.pages = pages;
    this.limit = limit;
    this.context = context;
  }

  @GET
  @Path(PANEL)
  @MinimumRole(Role.TEACHER)
  public Response show(@PathParam("slug") String slug, @PathParam("panel") String panel) {
    return limit.large(
        () ->
            pages
                .of(
                    PanelTemplates.frame(
                        panels.render(
                            EditorPanel.named(panel),
                            copies.of(slug),
                            context.viewer(),
                            context.uiLanguage())))
                .show());
  }

  @GET
  @Path(PANEL + "/events")
  @MinimumRole(Role.TEACHER)
  public void follow(@PathParam("slug") String slug, @PathParam("panel") String key) {
    EditorPanel panel = EditorPanel.named(key);
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    long weight = copies.weight(slug);
    watchers.stream(
        EditorJobs.topic(limit.ifLarge(weight, () -> copies.of(slug).problemId())),
        () -> {
          PanelContent content =
              limit.ifLarge(
                  weight, () -> panels.render(panel, copies.of(slug), viewer, uiLanguage));
          return new LivePart(content::html, content.finished());
        });
  }

  /** A picture or an attachment. With {@code part}, any part as a download. */
  @GET
  @Path("/admin/problems/{slug}/edit/files/{name:.+}")
  @MinimumRole(Role.TEACHER)
  public Response file(
      @PathParam("slug") String slug,
      @PathParam("name") String name,
      @QueryParam("part") @Nullable String key)
      throws IOException {
    ProblemParts parts = limit.ifLarge(copies.weight(slug), () -> copies.of(slug).parts());
    for (String place : Statements.placesOfPicture(name)) {
      String hash = parts.hash(Part.Kind.FILE.of(place));
      if (hash != null) {
        return Response.ok(blobs.file(hash).toFile(), Statements.pictureType(place).orElseThrow())
            .header(HttpHeaders.CACHE_CONTROL, "private, max-age=10")
            .build();
      }
    }
    Stream<Part> named =
        key != null
            ? Stream.of(Part.parse(key))
            : Stream.of("", "statement/", "problem_statement/")
                .map(folder -> Part.Kind.FILE.of(folder + name));
    return statements.download(
        named
            .filter(
                part ->
                    part.kind() == Part.Kind.FILE
                        || part.kind() == Part.Kind.INPUT
                        || part.kind() == Part.Kind.ANSWER)
            .flatMap(part -> Stream.ofNullable(parts.hash(part)))
            .findFirst()
            .orElseThrow(() -> Refusal.notFound("web.not-found")));
  }
}
