package dev.simpan.server.account;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds out who asks, and holds every route to its {@link MinimumRole}. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION)
public class AuthenticationFilter implements ContainerRequestFilter {
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");

  private final ResourceInfo route;
  private final RequestContext context;
  private final Tokens tokens;
  private final SignInCookie cookie;

  AuthenticationFilter(
      ResourceInfo route, RequestContext context, Tokens tokens, SignInCookie cookie) {
    this.route = route;
    this.context = context;
    this.tokens = tokens;
    this.cookie = cookie;
  }

  @Override
  public void filter(ContainerRequestContext request) {
    Viewer viewer = (context.api() ? byHeader() : byCookie(request)).orElse(Viewer.VISITOR);
    context.identify(viewer);
    Role required = requiredRole();
    if (viewer.role().compareTo(required) < 0) {
      throw viewer.signedIn()
          ? Refusal.forbidden(
              required == Role.ADMIN ? "account.admins-only" : "account.teachers-only")
          : new Refusal(Response.Status.UNAUTHORIZED, "account.token-needed");
    }
  }

  static Optional<String> bearerToken(RequestContext context) {
    var bearer = BEARER.matcher(context.header(HttpHeaders.AUTHORIZATION));
    return bearer.matches() ? Optional.of(bearer.group(1)) : Optional.empty();
  }

  private Optional<Viewer> byHeader() {
    return bearerToken(context)
        .flatMap(token -> tokens.owner(token, Token.Kind.API, context.address()));
  }

  private Optional<Viewer> byCookie(ContainerRequestContext request) {
    return cookie
        .read(request.getCookies())
        .flatMap(t -> tokens.owner(t, Token.Kind.BROWSER, context.address()));
  }

  private Role requiredRole() {
    MinimumRole access = route.getResourceMethod().getAnnotation(MinimumRole.class);
    return requireNonNull(access, "A route must declare its @Access").value();
  }
}
