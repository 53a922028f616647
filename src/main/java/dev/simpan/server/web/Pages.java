package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.core.text.Tongue;
import io.quarkus.qute.Engine;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Renders the templates in {@code resources/templates}. */
@ApplicationScoped
public class Pages {
  private static final String HTML = "text/html;charset=UTF-8";

  private final Engine templates;
  private final Visit visit;

  Pages(Engine templates, Visit visit) {
    this.templates = templates;
    this.visit = visit;
  }

  /** A whole page for the current request. */
  public Page of(String template) {
    return part(template, visit.tongue())
        .with("viewer", visit.viewer())
        .with("here", visit.here())
        .with("refusal", null);
  }

  /** A part of a page, which needs no request. */
  public Page part(String template, Tongue tongue) {
    var instance = requireNonNull(templates.getTemplate(template), template).instance();
    return new Page(instance.setAttribute(Translations.TONGUE, tongue)).with("tongue", tongue);
  }

  /** A template that is being given its data. */
  public static final class Page {
    private final TemplateInstance instance;

    private Page(TemplateInstance instance) {
      this.instance = instance;
    }

    public Page with(String name, @Nullable Object value) {
      instance.data(name, value);
      return this;
    }

    public String html() {
      return instance.render();
    }

    public Response show() {
      return respond(Response.ok());
    }

    /** The page with the reason on top. A form is given back what was typed into it. */
    public Response refuse(Refusal refusal) {
      return with("refusal", refusal.reason()).respond(refusal.answer());
    }

    private Response respond(Response.ResponseBuilder answer) {
      // Classrooms share computers, so no page may be left for the next person's Back button.
      return answer
          .type(HTML)
          .header(HttpHeaders.CACHE_CONTROL, "no-store")
          // As bytes, because RESTEasy escapes a string that it sends with status 400.
          .entity(html().getBytes(UTF_8))
          .build();
    }
  }
}
