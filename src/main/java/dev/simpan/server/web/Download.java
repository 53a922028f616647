package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;
import java.util.regex.Pattern;

/** An answer that a browser saves as a file. */
public final class Download {
  /** What a file's name cannot hold on some system. */
  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\\\\/:*?\"<>|\\p{Cc}]");

  private Download() {}

  /** Its headers. The name may be in any script. */
  public static Response.ResponseBuilder named(String name, String type) {
    String file = NOT_IN_A_NAME.matcher(name).replaceAll("_");
    return Response.ok()
        .type(type)
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=%s; filename*=UTF-8''%s"
                .formatted(
                    file.replaceAll("[^\\w.-]", "_"),
                    URLEncoder.encode(file, UTF_8).replace("+", "%20")));
  }
}
