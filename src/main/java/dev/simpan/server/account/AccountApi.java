package dev.simpan.server.account;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Signing up and getting a token. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class AccountApi {
  private final Accounts accounts;
  private final Tokens tokens;

  AccountApi(Accounts accounts, Tokens tokens) {
    this.accounts = accounts;
    this.tokens = tokens;
  }

  public record NewUser(String username) {}

  public record NewToken(String token) {}

  @POST
  @Path("/users")
  @Access(Role.VISITOR)
  @Operation(summary = "Sign up")
  public Response signUp(@Nullable Credentials credentials) {
    return created(new NewUser(accounts.signUp(required(credentials)).name()));
  }

  @POST
  @Path("/tokens")
  @Access(Role.VISITOR)
  @Operation(summary = "Get a token for the Authorization header")
  public Response issueToken(@Nullable Credentials credentials) {
    Viewer owner = accounts.signIn(required(credentials));
    return created(new NewToken(tokens.issue(owner, Token.Kind.API)));
  }

  private static Credentials required(@Nullable Credentials credentials) {
    if (credentials == null) {
      throw Refusal.invalid("account.credentials-missing");
    }
    return credentials;
  }

  private static Response created(Object body) {
    return Response.status(Response.Status.CREATED).entity(body).build();
  }
}
