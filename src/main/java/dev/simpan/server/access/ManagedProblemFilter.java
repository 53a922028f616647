package dev.simpan.server.access;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.ext.Provider;

/**
 * Holds every route for teachers that names a problem to that problem's managers. No route can
 * forget to ask, and a large upload is refused before it is read.
 */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION + 1)
public class ManagedProblemFilter implements ContainerRequestFilter {
  private final ResourceInfo route;
  private final RequestContext context;
  private final ProblemAccess access;

  ManagedProblemFilter(ResourceInfo route, RequestContext context, ProblemAccess access) {
    this.route = route;
    this.context = context;
    this.access = access;
  }

  @Override
  public void filter(ContainerRequestContext request) {
    String slug = request.getUriInfo().getPathParameters().getFirst("slug");
    if (slug != null
        && route.getResourceMethod().getAnnotation(MinimumRole.class).value() == Role.TEACHER) {
      access.requireManager(context.viewer(), slug);
    }
  }
}
