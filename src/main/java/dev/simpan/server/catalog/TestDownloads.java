package dev.simpan.server.catalog;

import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;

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
  public Response of(StoredTest test, int number, String side) {
    String hash = side.equals("in") ? test.input() : test.answer();
    StreamingOutput body = target -> blobs.copy(hash, target);
    return Response.ok(body, "text/plain;charset=UTF-8")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + number + "." + side)
        .build();
  }
}
