package dev.simpan.server.classroom;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/** The progress table, as a page and as a file. */
@Path("/")
public class ProgressPages {
  private final ProgressTables tables;
  private final Members members;
  private final Pages pages;
  private final Visit visit;

  ProgressPages(ProgressTables tables, Members members, Pages pages, Visit visit) {
    this.tables = tables;
    this.members = members;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/progress")
  @Access(Role.ADMIN)
  public Response show(@QueryParam("section") @DefaultValue("") String section) {
    return pages
        .of("classroom/progress")
        .with("table", tables.of(visit.viewer(), visit.tongue(), section))
        .with("section", section)
        .with("sections", members.sections())
        .show();
  }

  @GET
  @Path("/admin/progress.csv")
  @Access(Role.ADMIN)
  public Response export(@QueryParam("section") @DefaultValue("") String section) {
    Tongue tongue = visit.tongue();
    return Response.ok(tables.of(visit.viewer(), tongue, section).asCsv(tongue))
        .type("text/csv;charset=UTF-8")
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=progress.csv")
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .build();
  }
}
