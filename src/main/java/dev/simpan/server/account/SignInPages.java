package dev.simpan.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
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
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.regex.Pattern;

/** Signing up, in and out in a browser. */
@Path("/")
public class SignInPages {
  /** The header's links on these very pages carry them as the page to come back to. */
  private static final Pattern OWN_PAGE =
      Pattern.compile("/sign(?:in|up)(?:\\?(?:next=(?<next>[^&]*))?.*)?");

  private final Accounts accounts;
  private final SignIns signIns;
  private final Tokens tokens;
  private final SignInCookie cookie;
  private final Pages pages;
  private final RequestContext context;

  SignInPages(
      Accounts accounts,
      SignIns signIns,
      Tokens tokens,
      SignInCookie cookie,
      Pages pages,
      RequestContext context) {
    this.accounts = accounts;
    this.signIns = signIns;
    this.tokens = tokens;
    this.cookie = cookie;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/{action:signup|signin}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response form(
      @PathParam("action") String action, @QueryParam("next") @DefaultValue("/") String next) {
    return page(action, next).show();
  }

  @POST
  @Path("/{action:signup|signin}")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response enter(
      @PathParam("action") String action,
      @FormParam("username") @DefaultValue("") String username,
      @FormParam("password") @DefaultValue("") String password,
      @FormParam("displayName") @DefaultValue("") String displayName,
      @FormParam("invitationCode") @DefaultValue("") String invitationCode,
      @FormParam("next") @DefaultValue("/") String next) {
    var credentials = new Credentials(username, password);
    try {
      Viewer viewer =
          action.equals("signup")
              ? accounts.signUp(credentials, displayName, invitationCode)
              : signIns.signIn(credentials);
      return Redirect.to(destination(next))
          .cookie(cookie.holding(tokens.issueForBrowser(viewer)))
          .build();
    } catch (Refusal refusal) {
      return page(action, next).refuse(refusal);
    }
  }

  @POST
  @Path("/signout")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response signOut(@Context HttpHeaders headers) {
    cookie.read(headers.getCookies()).ifPresent(tokens::revoke);
    return Redirect.to("/").cookie(cookie.cleared()).build();
  }

  @POST
  @Path("/signout/everywhere")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response signOutEverywhere() {
    tokens.revokeAll(context.viewer());
    return Redirect.to("/").cookie(cookie.cleared()).build();
  }

  private Pages.Page page(String action, String next) {
    return pages.of(
        AccountTemplates.enter(action, accounts.admission().mode().name(), destination(next)));
  }

  private static String destination(String next) {
    var own = OWN_PAGE.matcher(next);
    if (!own.matches()) {
      return next;
    }
    try {
      String behind = java.net.URLDecoder.decode(requireNonNullElse(own.group("next"), "/"), UTF_8);
      return OWN_PAGE.matcher(behind).matches() ? "/" : behind;
    } catch (IllegalArgumentException malformed) {
      return "/";
    }
  }
}
