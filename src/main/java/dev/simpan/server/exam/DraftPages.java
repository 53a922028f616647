package dev.simpan.server.exam;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Where the editor sends a candidate's draft. */
@Path("/")
public class DraftPages {
  private final Catalog catalog;
  private final ExamDrafts drafts;
  private final RequestContext context;

  DraftPages(Catalog catalog, ExamDrafts drafts, RequestContext context) {
    this.catalog = catalog;
    this.drafts = drafts;
    this.context = context;
  }

  /** The {@code account} is the id of the one that the editor was opened for. */
  public record SentDraft(
      long account,
      @Nullable String language,
      @Nullable String code,
      @Nullable String input,
      @Nullable String writer,
      long editedAt,
      @Nullable String seen) {}

  @PUT
  @Path("/problems/{slug}/draft")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_JSON)
  public void save(@Nullable JsonNode body, @PathParam("slug") String slug) {
    SentDraft sent = JsonBodies.read(body, SentDraft.class);
    if (sent.account() != context.viewer().id()) {
      throw Refusal.forbidden("solve.other-account");
    }
    drafts.save(
        context.viewer(),
        catalog.find(context.viewer(), slug),
        new ExamDrafts.Text(
            requireNonNullElse(sent.language(), ""),
            JsonBodies.required(sent.code(), "code"),
            requireNonNullElse(sent.input(), ""),
            requireNonNullElse(sent.writer(), ""),
            sent.editedAt()),
        CourseFields.optionalIsoTime(sent.seen(), "seen"));
  }
}
