package dev.simpan.server.account;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Signing up, and getting and giving up a token. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class AccountApi {
  private final Accounts accounts;
  private final SignIns signIns;
  private final Tokens tokens;
  private final RequestContext context;

  AccountApi(Accounts accounts, SignIns signIns, Tokens tokens, RequestContext context) {
    this.accounts = accounts;
    this.signIns = signIns;
    this.tokens = tokens;
    this.context = context;
  }

  public record UserRequest(
      @Nullable String username,
      @Nullable String password,
      @Nullable String displayName,
      @Nullable String invitationCode) {}

  public record TokenRequest(
      @Nullable String username, @Nullable String password, @Nullable String name) {}

  public record User(String username, String displayName, boolean admin) {
    static User of(Viewer viewer) {
      return new User(viewer.name(), viewer.displayName(), viewer.role() == Role.ADMIN);
    }
  }

  public record NewToken(String token) {}

  @POST
  @Path("/users")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_JSON)
  public Response signUp(@Nullable UserRequest body) {
    UserRequest request = required(body);
    var credentials = new Credentials(request.username(), request.password());
    return created(
        User.of(accounts.signUp(credentials, request.displayName(), request.invitationCode())));
  }

  @GET
  @Path("/me")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public User me() {
    return User.of(context.viewer());
  }

  @POST
  @Path("/tokens")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_JSON)
  public Response issueToken(@Nullable TokenRequest body) {
    TokenRequest request = required(body);
    Viewer owner = signIns.signIn(new Credentials(request.username(), request.password()));
    return created(new NewToken(tokens.issueForApi(owner, request.name())));
  }

  @POST
  @Path("/signout")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void revokeToken() {
    AuthenticationFilter.bearerToken(context).ifPresent(tokens::revoke);
  }

  private static <T> T required(@Nullable T body) {
    if (body == null) {
      throw Refusal.invalid("account.credentials-missing");
    }
    return body;
  }

  private static Response created(Object body) {
    return Response.status(Response.Status.CREATED).entity(body).build();
  }
}
