package dev.simpan.server.classroom;

import dev.simpan.server.access.Seat;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where admins fill the server from a roster. */
@Path(RosterPages.PATH)
public class RosterPages {
  static final String PATH = "/admin/roster";

  private final RosterImports imports;
  private final RosterTarget server;

  RosterPages(RosterImports imports, Enrolment enrolment) {
    this.imports = imports;
    this.server = new WholeServer(enrolment);
  }

  private record WholeServer(Enrolment enrolment) implements RosterTarget {
    @Override
    public String path() {
      return PATH;
    }

    @Override
    public @Nullable Seat seat() {
      return null;
    }

    @Override
    public List<Enrolment.Step> plan(List<Roster.Student> students) {
      return enrolment.plan(students);
    }

    @Override
    public void enrolled(List<Enrolment.Step> steps) {}
  }

  @GET
  @MinimumRole(Role.ADMIN)
  public Response upload() {
    return imports.upload(server);
  }

  @POST
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = RosterImports.MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response preview(InputStream body) throws IOException {
    return imports.preview(server, body);
  }

  @POST
  @Path("/import")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = RosterImports.MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response enrol(InputStream body) throws IOException {
    return imports.enrol(server, body);
  }

  @GET
  @Path("/slips")
  @MinimumRole(Role.ADMIN)
  public Response slips(@QueryParam("handout") long handout) {
    return imports.slips(server, handout);
  }

  @GET
  @Path("/passwords.csv")
  @MinimumRole(Role.ADMIN)
  public Response passwords(@QueryParam("handout") long handout) throws IOException {
    return imports.passwords(server, handout);
  }
}
