package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends a browser to another page of this site. */
public final class Redirect {
  /**
   * A path of this site. Browsers take {@code //host} and {@code /\host} for another site. It is
   * short enough for a request line, and for {@code RepeatedPosts} to remember.
   */
  private static final Pattern LOCAL = Pattern.compile("/(?![/\\\\])[!-~]{0,4000}");

  private static final String SIGN_IN = "/signin?next=";

  private Redirect() {}

  /** The address stays relative, so it is right behind any proxy. A foreign one leads home. */
  public static Response.ResponseBuilder to(@Nullable String path) {
    boolean local = path != null && LOCAL.matcher(path).matches();
    return Response.status(Response.Status.SEE_OTHER).header("Location", local ? path : "/");
  }

  static Response toSignIn(String next) {
    return to(SIGN_IN + URLEncoder.encode(next, UTF_8)).build();
  }

  public static boolean leadsToSignIn(ContainerResponseContext reply) {
    return requireNonNullElse(reply.getHeaderString("Location"), "").startsWith(SIGN_IN);
  }
}
