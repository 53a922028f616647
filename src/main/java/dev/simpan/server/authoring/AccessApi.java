package dev.simpan.server.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.ProblemPolicy;
import dev.simpan.server.catalog.PolicyChange;
import dev.simpan.server.catalog.ProblemPolicies;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reading and switching what learners get of a problem. */
@Path("/api/v1/problems/{slug}/access")
@Produces(MediaType.APPLICATION_JSON)
public class AccessApi {
  private static final Set<String> SWITCHES = Set.of("visible", "explanations", "answers");
  private static final int MAX_NAME_BYTES = 100;

  private final ProblemPolicies policies;

  AccessApi(ProblemPolicies policies) {
    this.policies = policies;
  }

  @GET
  @MinimumRole(Role.TEACHER)
  public ProblemPolicy get(@PathParam("slug") String slug) {
    return policies.of(slug);
  }

  /** It reads a tree, so that a misspelt switch is refused and cannot leave a problem open. */
  @PUT
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.APPLICATION_JSON)
  public ProblemPolicy change(@Nullable JsonNode body, @PathParam("slug") String slug) {
    if (body == null || !body.isObject()) {
      throw Refusal.invalid("access.no-object");
    }
    for (var field : body.properties()) {
      if (!SWITCHES.contains(field.getKey())) {
        throw Refusal.invalid("access.unknown-switch", SafeText.of(field.getKey(), MAX_NAME_BYTES));
      }
    }
    return policies.change(
        slug,
        new PolicyChange(
            value(body, "visible"), value(body, "explanations"), value(body, "answers")));
  }

  private static @Nullable Boolean value(JsonNode body, String name) {
    if (!body.hasNonNull(name)) {
      return null;
    }
    if (!body.path(name).isBoolean()) {
      throw Refusal.invalid("access.bad-switch", name);
    }
    return body.path(name).booleanValue();
  }
}
