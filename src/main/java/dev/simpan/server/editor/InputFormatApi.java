package dev.simpan.server.editor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.authoring.NewRevision;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reading a problem's input format, or the proposal for one, and confirming it. */
@Path("/api/v1/problems/{slug}/input-format")
@Produces(MediaType.APPLICATION_JSON)
public class InputFormatApi {
  private final Catalog catalog;
  private final PartsReader reader;
  private final FormatAdvice advice;
  private final Drafts drafts;
  private final RenderLimit limit;
  private final RequestContext context;

  InputFormatApi(
      Catalog catalog,
      PartsReader reader,
      FormatAdvice advice,
      Drafts drafts,
      RenderLimit limit,
      RequestContext context) {
    this.catalog = catalog;
    this.reader = reader;
    this.advice = advice;
    this.drafts = drafts;
    this.limit = limit;
    this.context = context;
  }

  public record InputFormatText(@Nullable String text, boolean confirmed) {}

  @GET
  @MinimumRole(Role.TEACHER)
  public InputFormatText get(@PathParam("slug") String slug) {
    return limit.large(
        () -> {
          WorkingCopy published = published(slug);
          boolean confirmed = published.uses(Part.Kind.FORMAT);
          return new InputFormatText(
              confirmed ? advice.field(published).text() : advice.proposal(published).orElse(null),
              confirmed);
        });
  }

  @PUT
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.APPLICATION_JSON)
  public Response confirm(@Nullable JsonNode body, @PathParam("slug") String slug) {
    if (published(slug).hasEngine()) {
      throw Refusal.conflict("edit.engine-has-format");
    }
    if (body == null || !body.path("text").isTextual() || body.path("text").asText().isBlank()) {
      throw Refusal.invalid("edit.no-format-text");
    }
    var change = new PartChange.SetFormat(SafeText.of(body.path("text").asText()));
    return Response.accepted(
            new NewRevision(slug, drafts.begin(context.viewer(), slug, change, List.of())))
        .build();
  }

  /** With none of the editor's unpublished work. */
  private WorkingCopy published(String slug) {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    ProblemParts parts = reader.of(Optional.of(problem.content()));
    return new WorkingCopy(
        problem.problemId(),
        slug,
        problem.policy(),
        Optional.of(problem.content()),
        parts,
        List.of(),
        parts);
  }
}
