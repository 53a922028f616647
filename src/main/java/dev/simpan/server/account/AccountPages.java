package dev.simpan.server.account;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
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
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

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
  private final RequestContext context;

  AccountPages(
      Accounts accounts,
      SignIns signIns,
      PasswordReset reset,
      Tokens tokens,
      Handouts handouts,
      SignInCookie cookie,
      Pages pages,
      RequestContext context) {
    this.accounts = accounts;
    this.signIns = signIns;
    this.reset = reset;
    this.tokens = tokens;
    this.handouts = handouts;
    this.cookie = cookie;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/account")
  @MinimumRole(Role.LEARNER)
  public Response show(
      @QueryParam("saved") @DefaultValue("") String saved, @QueryParam("handout") long handout) {
    return page(saved, handouts.read(handout, API_TOKEN, String.class).orElse(null)).show();
  }

  @POST
  @Path("/account/name")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response rename(@FormParam("displayName") @DefaultValue("") String displayName) {
    try {
      accounts.rename(context.viewer(), displayName);
      return Redirect.to("/account?saved=name").build();
    } catch (Refusal refusal) {
      return page("", null).at("/account").refuse(refusal);
    }
  }

  @POST
  @Path("/account/password")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changePassword(
      @FormParam("current") @DefaultValue("") String current,
      @FormParam("password") @DefaultValue("") String password,
      @FormParam("repeated") @DefaultValue("") String repeated) {
    Viewer viewer = context.viewer();
    try {
      if (!password.equals(repeated)) {
        throw Refusal.invalid("account.passwords-differ");
      }
      signIns.confirm(viewer, current);
      reset.replace(viewer.id(), Passwords.chosen(password));
    } catch (Refusal refusal) {
      return page("", null).at("/account").refuse(refusal);
    }
    return Redirect.to("/account?saved=password")
        .cookie(cookie.holding(tokens.issueForBrowser(viewer)))
        .build();
  }

  @POST
  @Path("/account/tokens")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response issueToken(@FormParam("name") @DefaultValue("") String name) {
    try {
      long handout = handouts.keep(API_TOKEN, tokens.issueForApi(context.viewer(), name));
      return Redirect.to("/account?saved=token&handout=" + handout).build();
    } catch (Refusal refusal) {
      return page("", null).at("/account").refuse(refusal);
    }
  }

  @POST
  @Path("/account/tokens/{token}/revoke")
  @MinimumRole(Role.LEARNER)
  public Response revokeToken(@PathParam("token") long id) {
    tokens.revoke(context.viewer(), id);
    return Redirect.to("/account?saved=revoked").build();
  }

  private Pages.Page page(String saved, @Nullable String secret) {
    return pages.of(
        AccountTemplates.show(
            saved, secret, Handouts.LIFETIME_MINUTES, tokens.apiTokensOf(context.viewer())));
  }
}
