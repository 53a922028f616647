package dev.simpan.server.access;

import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.ext.Provider;
import java.util.Optional;

/**
 * Closes every route to a candidate under lockdown, but for those that are {@link OpenInLockdown}.
 */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION + 1)
public class LockdownFilter implements ContainerRequestFilter {
  private final ResourceInfo route;
  private final RequestContext context;
  private final ExamAccess exams;

  LockdownFilter(ResourceInfo route, RequestContext context, ExamAccess exams) {
    this.route = route;
    this.context = context;
    this.exams = exams;
  }

  @Override
  public void filter(ContainerRequestContext request) {
    if (route.getResourceMethod().isAnnotationPresent(OpenInLockdown.class)) {
      return;
    }
    Optional<Sitting> lock = exams.sittings(context.viewer()).lock();
    if (lock.isPresent()) {
      throw Refusal.forbidden("exam.locked", lock.get().title());
    }
  }
}
