package dev.simpan.server.solve;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** Tells an open page who is signed in now, so that it can hide someone else's code. */
@Path("/")
public class ViewerPages {
  private final RequestContext context;

  ViewerPages(RequestContext context) {
    this.context = context;
  }

  @GET
  @Path("/signed-in")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response signedIn() {
    return Response.ok(accountId(context.viewer()), MediaType.TEXT_PLAIN)
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .build();
  }

  /** As pages name an account. A visitor's is the empty string. */
  static String accountId(Viewer viewer) {
    return viewer.signedIn() ? Long.toString(viewer.id()) : "";
  }
}
