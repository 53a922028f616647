package dev.simpan.server.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.web.network.TrustedProxies;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The request being served: who asks, for what, and in which language. */
@RequestScoped
public class RequestContext {
  static final String LANGUAGE_COOKIE = "simpan-language";

  private final HttpServerRequest request;
  private final TrustedProxies proxies;
  private Viewer viewer = Viewer.VISITOR;
  private String formPage = "";
  private volatile @Nullable Instant receivedAt;

  RequestContext(HttpServerRequest request, TrustedProxies proxies) {
    this.request = request;
    this.proxies = proxies;
  }

  /** Once, since injecting the settings into each request would look them up each time. */
  @Produces
  @Singleton
  static TrustedProxies proxies(WebConfig config) {
    return config.trustedProxies().orElse(TrustedProxies.NONE);
  }

  public Viewer viewer() {
    return viewer;
  }

  public void identify(Viewer viewer) {
    this.viewer = viewer;
  }

  /** The language that was picked on a page, else the first of ours that the browser asks for. */
  public UiLanguage uiLanguage() {
    String wanted = cookie(LANGUAGE_COOKIE).orElseGet(() -> header(HttpHeaders.ACCEPT_LANGUAGE));
    if (wanted.isEmpty()) {
      return UiLanguage.ENGLISH;
    }
    try {
      var ours = Arrays.stream(UiLanguage.values()).map(UiLanguage::code).toList();
      String best = Locale.lookupTag(Locale.LanguageRange.parse(wanted), ours);
      return best == null ? UiLanguage.ENGLISH : UiLanguage.of(Locale.forLanguageTag(best));
    } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
      return UiLanguage.ENGLISH;
    }
  }

  /** Whether the answer is for a program, not for a browser. */
  public boolean api() {
    return request.path().startsWith("/api/") || request.path().startsWith("/q/");
  }

  /** Whether the browser uses TLS, with Simpan or with a proxy before it. */
  public boolean secure() {
    return request.isSSL() || header("X-Forwarded-Proto").startsWith("https");
  }

  /** Simpan's address as the browser has it, such as {@code https://judge.example}. */
  public String origin() {
    String forwarded = header("X-Forwarded-Host");
    var authority = request.authority();
    String direct = authority == null ? "" : authority.toString();
    return (secure() ? "https://" : "http://") + (forwarded.isEmpty() ? direct : forwarded);
  }

  /** The client's IP address. Only a trusted proxy can claim another than its own. */
  public String address() {
    return proxies.client(
        request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
  }

  /** Who is charged for what is held on this request's behalf. */
  public String client() {
    return viewer.signedIn() ? "account " + viewer.id() : address();
  }

  public String path() {
    return request.path();
  }

  /** When the body's last byte arrived, before any wait for a turn. */
  public Instant receivedAt() {
    return requireNonNull(receivedAt, "Only a request with a body is stamped");
  }

  /** Gives what stamps the request, for a thread on which it is not the current one. */
  public Consumer<Instant> stamper() {
    return at -> receivedAt = at;
  }

  /** Names the page whose form is being posted. */
  public void cameFrom(String page) {
    formPage = page;
  }

  /** The page to come back to after a detour such as signing in. */
  public String here() {
    if (request.method().name().equals("GET")) {
      return request.uri();
    }
    if (!formPage.isEmpty()) {
      return formPage;
    }
    return header("Referer").replaceFirst("^https?://[^/]*", "");
  }

  public Optional<String> cookie(String name) {
    return Optional.ofNullable(request.getCookie(name)).map(Cookie::getValue);
  }

  /** A request header, or the empty string. */
  public String header(String name) {
    return requireNonNullElse(request.getHeader(name), "");
  }
}
