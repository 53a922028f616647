package dev.simpan.server.web;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** The switch between Korean and English. */
@Path("/language/{code:en|ko}")
public class UiLanguagePages {
  private static final int YEAR_SECONDS = 365 * 24 * 60 * 60;

  @GET
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response choose(
      @PathParam("code") String code, @QueryParam("next") @Nullable String next) {
    var cookie =
        new NewCookie.Builder(RequestContext.LANGUAGE_COOKIE)
            .value(code)
            .path("/")
            .maxAge(YEAR_SECONDS)
            .sameSite(NewCookie.SameSite.LAX);
    return Redirect.to(next).cookie(cookie.build()).build();
  }
}
