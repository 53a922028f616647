package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.UiLanguage;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/**
 * Renders templates. Each feature declares its own with {@code @CheckedTemplate}, so a wrong field
 * fails the build. A template that uses {@code viewer}, {@code here}, {@code refusal} or {@code
 * uiLanguage}, which are added here, declares them at its top.
 */
@ApplicationScoped
public class Pages {
  private static final String HTML = "text/html;charset=UTF-8";

  private final RequestContext context;

  Pages(RequestContext context) {
    this.context = context;
  }

  /** A whole page for the current request. */
  public Page of(TemplateInstance template) {
    return new Page(
        in(context.uiLanguage(), template)
            .data("viewer", context.viewer())
            .data("here", context.here())
            .data("refusal", null));
  }

  /** The HTML of a part of a page, which needs no request. */
  public static String part(TemplateInstance template, UiLanguage uiLanguage) {
    return in(uiLanguage, template).data("here", "").render();
  }

  private static TemplateInstance in(UiLanguage uiLanguage, TemplateInstance template) {
    return template
        .setAttribute(Translations.UI_LANGUAGE, uiLanguage)
        .data("uiLanguage", uiLanguage);
  }

  /** A page that is ready to be sent. */
  public static final class Page {
    private final TemplateInstance instance;

    private Page(TemplateInstance instance) {
      this.instance = instance;
    }

    /** Names the address to come back to, after a sign-in or a change of language. */
    public Page at(String here) {
      instance.data("here", here);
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
      instance.data("refusal", refusal.reason());
      return respond(refusal.answer());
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
