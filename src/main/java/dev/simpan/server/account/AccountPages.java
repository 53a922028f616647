package dev.simpan.server.account;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** A person's own account: name, password and API tokens. */
@Path("/")
public class AccountPages {
  private static final String API_TOKEN = "API token";

  private final Accounts accounts;
  private final SignIns signIns;
  private final PasswordReset reset;
  private final Tokens tokens;
  private final Handouts handouts;
  private final SignInCookie cookie;
  private final Pages pages;
  private final Visit visit;

  AccountPages(
      Accounts accounts,
      SignIns signIns,
      PasswordReset reset,
      Tokens tokens,
      Handouts handouts,
      SignInCookie cookie,
      Pages pages,
      Visit visit) {
    this.accounts = accounts;
    this.signIns = signIns;
    this.reset = reset;
    this.tokens = tokens;
    this.handouts = handouts;
    this.cookie = cookie;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/account")
  @Access(Role.LEARNER)
  public Response show(
      @QueryParam("saved") @DefaultValue("") String saved, @QueryParam("handout") long handout) {
    return page()
        .with("here", visit.here())
        .with("saved", saved)
        .with("secret", handouts.read(handout, API_TOKEN, String.class).orElse(null))
        .with("minutes", Handouts.LIFETIME_MINUTES)
        .show();
  }

  @POST
  @Path("/account/name")
  @Access(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response rename(@FormParam("displayName") @DefaultValue("") String displayName) {
    try {
      accounts.rename(visit.viewer(), displayName);
      return Redirect.to("/account?saved=name").build();
    } catch (Refusal refusal) {
      return page().with("displayName", displayName).refuse(refusal);
    }
  }

  @POST
  @Path("/account/password")
  @Access(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changePassword(
      @FormParam("current") @DefaultValue("") String current,
      @FormParam("password") @DefaultValue("") String password,
      @FormParam("repeated") @DefaultValue("") String repeated) {
    Viewer viewer = visit.viewer();
    try {
      if (!password.equals(repeated)) {
        throw Refusal.invalid("account.passwords-differ");
      }
      signIns.confirm(viewer, current);
      reset.replace(viewer.id(), Passwords.chosen(password));
    } catch (Refusal refusal) {
      return page().refuse(refusal);
    }
    return Redirect.to("/account?saved=password")
        .cookie(cookie.holding(tokens.issueForBrowser(viewer)))
        .build();
  }

  @POST
  @Path("/account/tokens")
  @Access(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response issueToken(@FormParam("name") @DefaultValue("") String name) {
    try {
      long handout = handouts.keep(API_TOKEN, tokens.issueForApi(visit.viewer(), name));
      return Redirect.to("/account?saved=token&handout=" + handout).build();
    } catch (Refusal refusal) {
      return page().with("tokenName", name).refuse(refusal);
    }
  }

  @POST
  @Path("/account/tokens/{token}/revoke")
  @Access(Role.LEARNER)
  public Response revokeToken(@PathParam("token") long id) {
    tokens.revoke(visit.viewer(), id);
    return Redirect.to("/account?saved=revoked").build();
  }

  private Pages.Page page() {
    return pages
        .of("account/show")
        .with("here", "/account")
        .with("saved", "")
        .with("displayName", visit.viewer().displayName())
        .with("tokens", tokens.apiTokensOf(visit.viewer()));
  }
}
