package dev.simpan.server.authoring;

import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;

/** Importing and exporting whole problems. */
@Path("/api/v1")
public class PackageApi {
  private final PackageDownloads packages;
  private final Imports imports;
  private final Forms forms;
  private final RequestContext context;

  PackageApi(PackageDownloads packages, Imports imports, Forms forms, RequestContext context) {
    this.packages = packages;
    this.imports = imports;
    this.forms = forms;
    this.context = context;
  }

  @POST
  @Path("/problems")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @Produces(MediaType.APPLICATION_JSON)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response importPackage(InputStream body) throws IOException {
    try (var form = forms.read(body)) {
      return Response.accepted(imports.begin(context.viewer(), form)).build();
    }
  }

  @GET
  @Path("/problems/{slug}/package")
  @MinimumRole(Role.TEACHER)
  public Response exportPackage(
      @PathParam("slug") String slug, @QueryParam("format") @DefaultValue("") String format) {
    return packages.export(context.viewer(), slug, format);
  }
}
