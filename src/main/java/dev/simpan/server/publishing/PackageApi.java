package dev.simpan.server.publishing;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** Importing and exporting whole problems. */
@Path("/api/v1")
public class PackageApi {
  private final Packages packages;
  private final Forms forms;
  private final Visit visit;

  PackageApi(Packages packages, Forms forms, Visit visit) {
    this.packages = packages;
    this.forms = forms;
    this.visit = visit;
  }

  @POST
  @Path("/problems")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @Produces(MediaType.APPLICATION_JSON)
  @MaxBody(mebibytes = Fields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response importPackage(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      return Response.accepted(packages.beginImport(visit.viewer(), form)).build();
    }
  }

  @GET
  @Path("/problems/{slug}/package")
  @Access(Role.ADMIN)
  public Response exportPackage(@PathParam("slug") String slug) throws IOException {
    return packages.export(visit.viewer(), slug);
  }
}
