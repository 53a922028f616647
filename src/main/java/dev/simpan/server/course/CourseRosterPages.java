package dev.simpan.server.course;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.classroom.RosterImports;
import dev.simpan.server.classroom.RosterTarget;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** Where teachers fill their course from a roster. */
@Path("/")
public class CourseRosterPages {
  private static final String ROSTER = "/courses/{course}/roster";

  private final RosterImports imports;
  private final CourseRosters rosters;
  private final CourseAccess access;
  private final RequestContext context;

  CourseRosterPages(
      RosterImports imports, CourseRosters rosters, CourseAccess access, RequestContext context) {
    this.imports = imports;
    this.rosters = rosters;
    this.access = access;
    this.context = context;
  }

  @GET
  @Path(ROSTER)
  @MinimumRole(Role.LEARNER)
  public Response upload(@PathParam("course") String course) {
    return imports.upload(target(course));
  }

  @POST
  @Path(ROSTER)
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = RosterImports.MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response preview(@PathParam("course") String course, InputStream body) throws IOException {
    return imports.preview(target(course), body);
  }

  @POST
  @Path(ROSTER + "/import")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = RosterImports.MAX_BODY_MEBIBYTES, refusal = "web.too-large")
  public Response enrol(@PathParam("course") String course, InputStream body) throws IOException {
    return imports.enrol(target(course), body);
  }

  @GET
  @Path(ROSTER + "/slips")
  @MinimumRole(Role.LEARNER)
  public Response slips(@PathParam("course") String course, @QueryParam("handout") long handout) {
    return imports.slips(target(course), handout);
  }

  @GET
  @Path(ROSTER + "/passwords.csv")
  @MinimumRole(Role.LEARNER)
  public Response passwords(@PathParam("course") String course, @QueryParam("handout") long handout)
      throws IOException {
    return imports.passwords(target(course), handout);
  }

  private RosterTarget target(String course) {
    return rosters.of(access.toChange(context.viewer(), course));
  }
}
