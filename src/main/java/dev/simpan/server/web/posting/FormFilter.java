package dev.simpan.server.web.posting;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.WebTemplates;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.util.List;

/**
 * Loses nothing that was typed into any form. A refusal gets it put back. A form whose sign-in has
 * ended is held, and put back when its page is next shown to its author.
 */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHORIZATION)
public class FormFilter implements ContainerRequestFilter, ContainerResponseFilter {
  private final ResourceInfo route;
  private final RequestContext context;
  private final FormGuard guard;
  private final HeldForms held;
  private final Pages pages;

  FormFilter(
      ResourceInfo route, RequestContext context, FormGuard guard, HeldForms held, Pages pages) {
    this.route = route;
    this.context = context;
    this.guard = guard;
    this.held = held;
    this.pages = pages;
  }

  /** A tab that was left open must not act for whoever has signed in since. */
  @Override
  public void filter(ContainerRequestContext request) {
    if (guard.posted().filter(form -> !form.stamp().fits(context.viewer())).isPresent()
        && route.getResourceMethod().getAnnotation(MinimumRole.class).value() != Role.VISITOR) {
      throw new Refusal(Response.Status.UNAUTHORIZED, "web.signed-out");
    }
  }

  @Override
  public void filter(ContainerRequestContext request, ContainerResponseContext reply) {
    if (!request.getMethod().equals(HttpMethod.GET)) {
      guard.posted().ifPresent(form -> afterPost(form, request, reply));
    } else if (isPage(reply) && reply.getStatus() == Response.Status.OK.getStatusCode()) {
      afterGet(request, reply);
    }
  }

  private void afterPost(
      PostedForm form, ContainerRequestContext request, ContainerResponseContext reply) {
    if (Redirect.leadsToSignIn(reply)) {
      reply.getHeaders().add(HttpHeaders.SET_COOKIE, held.hold(request, context.here(), form));
    } else if (reply.getStatus() == Response.Status.SEE_OTHER.getStatusCode()) {
      guard.carriedOut(RepeatedPosts.Answer.of(reply));
      held.drop(request, context.here());
    } else if (isPage(reply) && reply.getStatus() >= 400 && mayShow(form)) {
      reply.setEntity(refilled(reply, form, /* wasHeld= */ false).bytes());
    }
  }

  private void afterGet(ContainerRequestContext request, ContainerResponseContext reply) {
    String next = request.getUriInfo().getQueryParameters().getFirst("next");
    if (next != null && held.find(request, next).isPresent()) {
      var page = page(reply);
      page.prependToMain(notice("web.signed-out"));
      reply.setEntity(page.bytes());
    }
    held.find(request, context.here())
        .filter(form -> context.viewer().signedIn() && form.stamp().fits(context.viewer()))
        .ifPresent(
            form -> {
              var page = refilled(reply, form, /* wasHeld= */ true);
              page.prependToMain(notice(form.whole() ? "web.unsent" : "web.unsent-in-part"));
              reply.setEntity(page.bytes());
              held.drop(request, context.here());
            });
  }

  /** When the database is away nobody is known, and the sender gets back only what they sent. */
  private boolean mayShow(PostedForm form) {
    return !context.viewer().signedIn() || form.stamp().fits(context.viewer());
  }

  private RenderedPage refilled(ContainerResponseContext reply, PostedForm form, boolean wasHeld) {
    var page = page(reply);
    if (!page.refill(form, /* hiddenToo= */ wasHeld) && !form.fields().isEmpty()) {
      page.appendToMain(unsent(form));
    }
    return page;
  }

  /** For a page that lacks the form, such as an error's. */
  private String unsent(PostedForm form) {
    List<String> texts =
        form.fields().values().stream()
            .flatMap(List::stream)
            .filter(value -> value.strip().contains("\n"))
            .toList();
    return pages
        .of(
            WebTemplates.unsent(
                form.stamp().account(),
                form.action(),
                form.multipart(),
                form.whole() ? form.fields() : null,
                texts))
        .html();
  }

  private String notice(String key) {
    return pages.of(WebTemplates.notice(key)).html();
  }

  private RenderedPage page(ContainerResponseContext reply) {
    return new RenderedPage((byte[]) reply.getEntity(), context.path());
  }

  private static boolean isPage(ContainerResponseContext reply) {
    return reply.getEntity() instanceof byte[]
        && MediaType.TEXT_HTML_TYPE.isCompatible(reply.getMediaType());
  }
}
