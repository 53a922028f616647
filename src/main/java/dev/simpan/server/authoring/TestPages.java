package dev.simpan.server.authoring;

import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.catalog.TestDownloads;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.web.MinimumRole;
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

  private final RevisionReports revisions;
  private final TestDownloads downloads;
  private final Blobs blobs;
  private final Pages pages;

  TestPages(RevisionReports revisions, TestDownloads downloads, Blobs blobs, Pages pages) {
    this.revisions = revisions;
    this.downloads = downloads;
    this.blobs = blobs;
    this.pages = pages;
  }

  @GET
  @Path(TEST)
  @MinimumRole(Role.TEACHER)
  public Response show(
      @PathParam("slug") String slug,
      @PathParam("revision") int revision,
      @PathParam("number") int number) {
    RevisionTest test = find(slug, revision, number);
    return pages
        .of(
            AuthoringTemplates.test(
                slug,
                revision,
                number,
                test,
                blobs.excerpt(test.input()),
                blobs.excerpt(test.answer())))
        .show();
  }

  @GET
  @Path(TEST + ".{side:in|ans}")
  @MinimumRole(Role.TEACHER)
  public Response download(
      @PathParam("slug") String slug,
      @PathParam("revision") int revision,
      @PathParam("number") int number,
      @PathParam("side") String side)
      throws IOException {
    return downloads.of(find(slug, revision, number), number, side);
  }

  private RevisionTest find(String slug, int revision, int number) {
    return revisions
        .content(slug, revision)
        .test(number)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }
}
