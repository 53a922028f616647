package dev.simpan.server.manual;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** How to use Simpan from a terminal or a script. */
@Path("/")
public class ManualPages {
  private final String introduction;
  private final List<ApiReference.Topic> topics;
  private final List<ApiReference.Shape> shapes;
  private final Pages pages;
  private final RequestContext context;

  ManualPages(ApiReference reference, Pages pages, RequestContext context) {
    this.introduction = reference.introduction();
    this.topics = reference.topics();
    this.shapes = reference.shapes();
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/api-docs")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response show() {
    return pages
        .of(ManualTemplates.show(commands(), tokenCommands(), introduction, topics, shapes))
        .show();
  }

  private String commands() {
    return """
        java -jar simpan-client.jar login %s
        java -jar simpan-client.jar submit PROBLEM Main.java
        java -jar simpan-client.jar logout
        """
        .formatted(context.origin());
  }

  private String tokenCommands() {
    return """
        java -jar simpan-client.jar login %1$s --token
        SIMPAN_URL=%1$s SIMPAN_TOKEN=TOKEN java -jar simpan-client.jar submit PROBLEM Main.java
        """
        .formatted(context.origin());
  }
}
