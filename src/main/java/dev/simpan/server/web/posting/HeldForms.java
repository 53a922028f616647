package dev.simpan.server.web.posting;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.web.RequestContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Cookie;
import jakarta.ws.rs.core.NewCookie;
import java.time.Duration;
import java.util.Optional;

/**
 * Keeps a form that was sent without a sign-in, for the browser that sent it, until its page is
 * shown again. Anyone can send one, so they stay in a bounded part of memory.
 */
@Singleton
class HeldForms {
  private static final String COOKIE = "simpan-unsent";
  private static final int COOKIE_LENGTH = 26;
  private static final int MAX_BYTES = 24 << 20;
  private static final int KEY_BYTES = 16 << 10;

  private final RequestContext context;
  private final Cache<Key, PostedForm> forms =
      Caffeine.newBuilder()
          .maximumWeight(MAX_BYTES)
          .<Key, PostedForm>weigher((key, form) -> KEY_BYTES + form.bytes())
          .expireAfterWrite(Duration.ofHours(2))
          .build();

  HeldForms(RequestContext context) {
    this.context = context;
  }

  private record Key(String browser, String page) {}

  /** Gives the cookie by which the browser is known again. */
  NewCookie hold(ContainerRequestContext request, String page, PostedForm form) {
    String browser = browser(request).orElseGet(() -> RandomSecrets.random(COOKIE_LENGTH));
    forms.put(new Key(browser, page), form);
    return new NewCookie.Builder(COOKIE)
        .value(browser)
        .path("/")
        .httpOnly(true)
        .secure(context.secure())
        .sameSite(NewCookie.SameSite.LAX)
        .build();
  }

  Optional<PostedForm> find(ContainerRequestContext request, String page) {
    return browser(request).map(browser -> forms.getIfPresent(new Key(browser, page)));
  }

  void drop(ContainerRequestContext request, String page) {
    browser(request).ifPresent(browser -> forms.invalidate(new Key(browser, page)));
  }

  private static Optional<String> browser(ContainerRequestContext request) {
    return Optional.ofNullable(request.getCookies().get(COOKIE))
        .map(Cookie::getValue)
        .filter(value -> value.length() == COOKIE_LENGTH);
  }
}
