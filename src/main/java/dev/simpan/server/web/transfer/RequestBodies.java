package dev.simpan.server.web.transfer;

import dev.simpan.server.database.Home;
import dev.simpan.server.web.ClientBudget;
import dev.simpan.server.web.Connections;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.posting.FormGuard;
import io.quarkus.arc.Arc;
import io.quarkus.arc.InjectableContext.ContextState;
import io.vertx.core.AsyncResult;
import io.vertx.core.Context;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.lang.reflect.Method;
import java.time.Clock;
import java.time.Instant;
import java.util.Set;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jboss.resteasy.core.ResteasyContext;
import org.jboss.resteasy.core.interception.jaxrs.SuspendableContainerRequestContext;

/**
 * Suspends a request until its whole body has arrived, so that a slow sender holds no thread, and
 * then runs it in its route's queue.
 */
@Singleton
public class RequestBodies {
  private static final Logger LOG = Logger.getLogger(RequestBodies.class);
  private static final Set<String> BODILESS = Set.of("GET", "HEAD", "OPTIONS");

  /** Holds all the text that a form may have. */
  private static final long MAX_UNIDENTIFIED_BYTES = 8L << 20;

  private static final long BULKY_FROM_BYTES = 1L << 20;
  private static final long MAX_ARRIVING_BYTES = 2L << 30;

  private final ClientBudget budget = new ClientBudget(MAX_ARRIVING_BYTES);
  private final ResourceInfo route;
  private final RequestContext context;
  private final Home home;
  private final RouteQueues queues;
  private final FormGuard forms;
  private final Clock clock;

  RequestBodies(
      ResourceInfo route,
      RequestContext context,
      Home home,
      RouteQueues queues,
      FormGuard forms,
      Clock clock) {
    this.route = route;
    this.context = context;
    this.home = home;
    this.queues = queues;
    this.forms = forms;
    this.clock = clock;
  }

  /** Before the sender is known, so that a form is not lost with its sign-in. */
  @Provider
  @ApplicationScoped
  @Priority(Priorities.AUTHENTICATION - 1)
  public static class Small implements ContainerRequestFilter {
    private final RequestBodies bodies;

    Small(RequestBodies bodies) {
      this.bodies = bodies;
    }

    @Override
    public void filter(ContainerRequestContext request) {
      if (!BODILESS.contains(request.getMethod()) && bodies.isSmall(request)) {
        bodies.receive(request);
      }
    }
  }

  /** Only from a sender who may use the route. */
  @Provider
  @ApplicationScoped
  @Priority(Priorities.AUTHENTICATION + 2)
  public static class Large implements ContainerRequestFilter {
    private final RequestBodies bodies;

    Large(RequestBodies bodies) {
      this.bodies = bodies;
    }

    @Override
    public void filter(ContainerRequestContext request) {
      if (!BODILESS.contains(request.getMethod()) && !bodies.isSmall(request)) {
        bodies.receive(request);
      }
    }
  }

  private boolean isSmall(ContainerRequestContext request) {
    long limit = BodyLimit.of(route.getResourceMethod()).bytes();
    return declaredLength(request, limit) <= Math.min(limit, MAX_UNIDENTIFIED_BYTES);
  }

  private void receive(ContainerRequestContext request) {
    Method method = route.getResourceMethod();
    var limit = BodyLimit.of(method);
    if (declaredLength(request, 0) > limit.bytes()) {
      throw limit.refusal();
    }
    var routing = ResteasyContext.getRequiredContextData(RoutingContext.class);
    var body = new RequestBody(routing, home, limit);
    var suspended = (SuspendableContainerRequestContext) request;
    ContextState scope = Arc.container().requestContext().getState();
    String client = context.client();
    Consumer<Instant> stamper = context.stamper();
    suspended.suspend();
    Context loop = Connections.eventLoop(routing.request());
    Handler<AsyncResult<Void>> proceed =
        arrival -> {
          stamper.accept(clock.instant());
          if (arrival.failed()) {
            refuse(loop, suspended, body, arrival.cause());
          } else if (!queues.offer(method, isBulky(body), () -> resume(suspended, body, scope))) {
            refuse(loop, suspended, body, Refusal.busy());
          }
        };
    loop.runOnContext(unused -> body.receive(budget, client).onComplete(proceed));
  }

  private static boolean isBulky(RequestBody body) {
    return body.size() > BULKY_FROM_BYTES && body.size() <= MAX_UNIDENTIFIED_BYTES;
  }

  private void resume(
      SuspendableContainerRequestContext request, RequestBody body, ContextState scope) {
    Arc.container().requestContext().activate(scope);
    try (body;
        var forGuard = body.open();
        var forRoute = body.open()) {
      request.setEntityStream(forRoute);
      forms.admit(forGuard).ifPresentOrElse(request::abortWith, request::resume);
    } catch (IOException | RuntimeException e) {
      request.resume(e);
    } finally {
      Arc.container().requestContext().deactivate();
    }
  }

  /** Off the event loop, since it renders a page. */
  private static void refuse(
      Context loop, SuspendableContainerRequestContext request, RequestBody body, Throwable cause) {
    loop.executeBlocking(
            () -> {
              try (body) {
                request.resume(cause);
                return true;
              }
            },
            /* ordered= */ false)
        .onFailure(failure -> LOG.debug("A refusal could not be sent", failure));
  }

  private static long declaredLength(ContainerRequestContext request, long otherwise) {
    String declared = request.getHeaderString(HttpHeaders.CONTENT_LENGTH);
    return declared == null ? otherwise : Long.parseLong(declared);
  }
}
