package dev.simpan.server.catalog;

import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Sends a test's input or answer as a file. */
@Singleton
public class TestDownloads {
  private final Blobs blobs;

  TestDownloads(Blobs blobs) {
    this.blobs = blobs;
  }

  /**
   * The side is {@code in} or {@code ans}. The file is named by number, which needs no escaping.
   */
  public Response of(RevisionTest test, int number, String side) throws IOException {
    String hash = side.equals("in") ? test.input() : test.answer();
    return Response.ok(blobs.file(hash).toFile(), "text/plain;charset=UTF-8")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + number + "." + side)
        .build();
  }
}
