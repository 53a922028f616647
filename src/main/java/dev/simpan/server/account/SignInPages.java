package dev.simpan.server.account;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Signing up, in and out in a browser. */
@Path("/")
public class SignInPages {
  private final Accounts accounts;
  private final Tokens tokens;
  private final SignInCookie cookie;
  private final Pages pages;

  SignInPages(Accounts accounts, Tokens tokens, SignInCookie cookie, Pages pages) {
    this.accounts = accounts;
    this.tokens = tokens;
    this.cookie = cookie;
    this.pages = pages;
  }

  @GET
  @Path("/{action:signup|signin}")
  @Access(Role.VISITOR)
  public Response form(
      @PathParam("action") String action, @QueryParam("next") @DefaultValue("/") String next) {
    return page(action, "", next).show();
  }

  @POST
  @Path("/{action:signup|signin}")
  @Access(Role.VISITOR)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response enter(
      @PathParam("action") String action,
      @FormParam("username") @Nullable String username,
      @FormParam("password") @Nullable String password,
      @FormParam("next") @DefaultValue("/") String next) {
    var credentials = new Credentials(username, password);
    try {
      Viewer viewer =
          action.equals("signup") ? accounts.signUp(credentials) : accounts.signIn(credentials);
      String token = tokens.issue(viewer, Token.Kind.BROWSER);
      return Redirect.to(next).cookie(cookie.holding(token)).build();
    } catch (Refusal refusal) {
      return page(action, credentials.username(), next).refuse(refusal);
    }
  }

  @POST
  @Path("/signout")
  @Access(Role.VISITOR)
  public Response signOut(@Context HttpHeaders headers) {
    cookie.read(headers.getCookies()).ifPresent(tokens::revoke);
    return Redirect.to("/").cookie(cookie.cleared()).build();
  }

  private Pages.Page page(String action, String username, String next) {
    return pages
        .of("account/enter")
        .with("action", action)
        .with("username", username)
        .with("next", next);
  }
}
