package dev.simpan.server.course;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Joining a course by its link. */
@Path("/join/{code}")
public class JoinPages {
  private final JoinLinks links;
  private final CourseMembers members;
  private final Memberships memberships;
  private final Pages pages;
  private final RequestContext context;

  JoinPages(
      JoinLinks links,
      CourseMembers members,
      Memberships memberships,
      Pages pages,
      RequestContext context) {
    this.links = links;
    this.members = members;
    this.memberships = memberships;
    this.pages = pages;
    this.context = context;
  }

  /** It asks first, since the staff will see the newcomer's work. */
  @GET
  @MinimumRole(Role.VISITOR)
  public Response ask(@PathParam("code") String code) {
    JoinLinks.Link link = links.find(code);
    return members.find(link.course(), context.viewer().id()).isPresent()
        ? Redirect.to(link.course().path()).build()
        : pages.of(CourseTemplates.join(link)).show();
  }

  @POST
  @MinimumRole(Role.LEARNER)
  public Response join(@PathParam("code") String code) {
    JoinLinks.Link link = links.find(code);
    memberships.join(context.viewer(), link.course(), link.section());
    return Redirect.to(link.course().path()).build();
  }
}
