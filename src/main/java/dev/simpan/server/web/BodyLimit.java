package dev.simpan.server.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import org.apache.commons.io.input.BoundedInputStream;

/** Refuses an oversized request: by its declared length, else as soon as it passes the limit. */
@Provider
@ApplicationScoped
public class BodyLimit implements ContainerRequestFilter {
  private static final long MEBIBYTE = 1024 * 1024;

  private final ResourceInfo route;

  BodyLimit(ResourceInfo route) {
    this.route = route;
  }

  @Override
  public void filter(ContainerRequestContext request) throws IOException {
    MaxBody max = route.getResourceMethod().getAnnotation(MaxBody.class);
    int mebibytes = max == null ? 1 : max.mebibytes();
    var refusal = Refusal.tooLarge(max == null ? "web.too-large" : max.refusal(), mebibytes);
    long limit = mebibytes * MEBIBYTE;
    String declared = request.getHeaderString(HttpHeaders.CONTENT_LENGTH);
    if (declared != null && Long.parseLong(declared) > limit) {
      throw refusal;
    }
    request.setEntityStream(
        BoundedInputStream.builder()
            .setInputStream(request.getEntityStream())
            .setMaxCount(limit + 1)
            .setOnMaxCount(
                (allowed, read) -> {
                  throw refusal;
                })
            .get());
  }
}
