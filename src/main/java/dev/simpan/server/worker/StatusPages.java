package dev.simpan.server.worker;

import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.stream.Stream;

/** The admin's view of this node's sandbox and of the queue. */
@Path("/")
public class StatusPages {
  private final Worker worker;
  private final Sql sql;
  private final Pages pages;

  StatusPages(Worker worker, Sql sql, Pages pages) {
    this.worker = worker;
    this.sql = sql;
    this.pages = pages;
  }

  public record LaneLoad(Lane lane, long waiting, long running) {}

  @GET
  @Path("/admin/status")
  @Access(Role.ADMIN)
  public Response show() {
    Worker.State state = worker.state();
    return pages
        .of("admin/status")
        .with("phase", state.phase())
        .with("host", state.host())
        .with("slots", state.slots())
        .with("lanes", Stream.of(Lane.values()).map(this::load).toList())
        .with("judgeErrors", sql.number("select count(*) from submission where verdict = 'JE'"))
        .show();
  }

  private LaneLoad load(Lane lane) {
    return sql.first(
            "select count(*) filter (where not picked), count(*) filter (where picked) from "
                + lane.table(),
            row -> new LaneLoad(lane, row.getLong(1), row.getLong(2)))
        .orElseThrow();
  }
}
