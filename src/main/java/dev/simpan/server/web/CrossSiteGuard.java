package dev.simpan.server.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Refuses a post that another site made a browser send. Browsers name the sender in {@code
 * Sec-Fetch-Site}, but over plain HTTP only in {@code Origin}. Scripts send neither.
 */
@Provider
@ApplicationScoped
@PreMatching
public class CrossSiteGuard implements ContainerRequestFilter {
  private static final Set<String> HARMLESS = Set.of("GET", "HEAD", "OPTIONS");

  private final RequestContext context;

  CrossSiteGuard(RequestContext context) {
    this.context = context;
  }

  @Override
  public void filter(ContainerRequestContext request) {
    if (!HARMLESS.contains(request.getMethod()) && !fromThisSite()) {
      throw new Refusal(Response.Status.FORBIDDEN, "web.cross-site");
    }
  }

  private boolean fromThisSite() {
    String site = context.header("Sec-Fetch-Site");
    if (!site.isEmpty()) {
      return site.equals("same-origin") || site.equals("none");
    }
    String origin = context.header("Origin");
    String sender = origin.replaceFirst("^https?://", "");
    return origin.isEmpty()
        || (!sender.isEmpty()
            && Stream.of("Host", "X-Forwarded-Host")
                .map(context::header)
                .anyMatch(sender::equalsIgnoreCase));
  }
}
