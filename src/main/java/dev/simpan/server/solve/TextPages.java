package dev.simpan.server.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.TextDecoder;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** Reads a file for the editor, by the same rules as a file that is submitted. It keeps nothing. */
@Path("/")
public class TextPages {
  @POST
  @Path("/text")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  @Consumes(MediaType.APPLICATION_OCTET_STREAM)
  public Response decode(InputStream file) throws IOException {
    byte[] text = TextDecoder.decode(file.readAllBytes()).getBytes(UTF_8);
    return Response.ok(text, "text/plain;charset=UTF-8")
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .build();
  }
}
