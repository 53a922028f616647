package dev.simpan.server.account;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.Visit;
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

/** Finds out who asks, and holds every route to its {@link Access}. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION)
public class Gate implements ContainerRequestFilter {
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");

  private final ResourceInfo route;
  private final Visit visit;
  private final Tokens tokens;
  private final SignInCookie cookie;

  Gate(ResourceInfo route, Visit visit, Tokens tokens, SignInCookie cookie) {
    this.route = route;
    this.visit = visit;
    this.tokens = tokens;
    this.cookie = cookie;
  }

  @Override
  public void filter(ContainerRequestContext request) {
    Viewer viewer = (visit.api() ? byHeader() : byCookie(request)).orElse(Viewer.VISITOR);
    visit.identify(viewer);
    if (viewer.role().compareTo(requiredRole()) < 0) {
      throw viewer.signedIn()
          ? new Refusal(Response.Status.FORBIDDEN, "account.admins-only")
          : new Refusal(Response.Status.UNAUTHORIZED, "account.token-needed");
    }
  }

  static Optional<String> bearerToken(Visit visit) {
    var bearer = BEARER.matcher(visit.header(HttpHeaders.AUTHORIZATION));
    return bearer.matches() ? Optional.of(bearer.group(1)) : Optional.empty();
  }

  private Optional<Viewer> byHeader() {
    return bearerToken(visit).flatMap(token -> tokens.owner(token, Token.Kind.API));
  }

  private Optional<Viewer> byCookie(ContainerRequestContext request) {
    return cookie.read(request.getCookies()).flatMap(t -> tokens.owner(t, Token.Kind.BROWSER));
  }

  private Role requiredRole() {
    Access access = route.getResourceMethod().getAnnotation(Access.class);
    return requireNonNull(access, "A route must declare its @Access").value();
  }
}
