package dev.simpan.server.publishing;

import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.catalog.TestDownloads;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Viewing and downloading any test of any revision. */
@Path("/")
public class TestPages {
  private static final String TEST =
      "/admin/problems/{slug}/revisions/{revision}/tests/{number:\\d+}";

  private final Revisions revisions;
  private final TestDownloads downloads;
  private final Blobs blobs;
  private final Pages pages;

  TestPages(Revisions revisions, TestDownloads downloads, Blobs blobs, Pages pages) {
    this.revisions = revisions;
    this.downloads = downloads;
    this.blobs = blobs;
    this.pages = pages;
  }

  @GET
  @Path(TEST)
  @Access(Role.ADMIN)
  public Response show(
      @PathParam("slug") String slug,
      @PathParam("revision") int revision,
      @PathParam("number") int number) {
    StoredTest test = find(slug, revision, number);
    return pages
        .of("admin/test")
        .with("slug", slug)
        .with("revision", revision)
        .with("number", number)
        .with("test", test)
        .with("input", blobs.excerpt(test.input()))
        .with("answer", blobs.excerpt(test.answer()))
        .show();
  }

  @GET
  @Path(TEST + ".{side:in|ans}")
  @Access(Role.ADMIN)
  public Response download(
      @PathParam("slug") String slug,
      @PathParam("revision") int revision,
      @PathParam("number") int number,
      @PathParam("side") String side)
      throws IOException {
    return downloads.of(find(slug, revision, number), number, side);
  }

  private StoredTest find(String slug, int revision, int number) {
    return revisions
        .content(slug, revision)
        .test(number)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }
}
