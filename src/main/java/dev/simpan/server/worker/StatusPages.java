package dev.simpan.server.worker;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** This node's sandbox and the installation's load: as a page, and for Prometheus. */
@Path("/")
public class StatusPages {
  private final Worker worker;
  private final Workers workers;
  private final Sql sql;
  private final Pages pages;

  StatusPages(Worker worker, Workers workers, Sql sql, Pages pages) {
    this.worker = worker;
    this.workers = workers;
    this.sql = sql;
    this.pages = pages;
  }

  @GET
  @Path("/admin/status")
  @MinimumRole(Role.ADMIN)
  public Response show() {
    Worker.State state = worker.state();
    return pages
        .of(
            WorkerTemplates.status(
                state.phase(),
                state.slots(),
                InstallationLoad.read(sql, workers),
                workers.silent()))
        .show();
  }

  @GET
  @Path("/q/metrics")
  @MinimumRole(Role.ADMIN)
  public Response metrics() {
    return Response.ok(InstallationLoad.read(sql, workers).asMetrics(), "text/plain; version=0.0.4")
        .build();
  }
}
