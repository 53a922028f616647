package dev.simpan.server.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;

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
  public Response ask(
      @PathParam("code") String code, @QueryParam("to") @DefaultValue("") String to) {
    JoinLinks.Link link = links.find(code);
    return members.find(link.course(), context.viewer().id()).isPresent()
        ? onward(link, to)
        : pages
            .of(CourseTemplates.join(link, link.path() + "?to=" + URLEncoder.encode(to, UTF_8)))
            .show();
  }

  @POST
  @MinimumRole(Role.LEARNER)
  public Response join(
      @PathParam("code") String code, @QueryParam("to") @DefaultValue("") String to) {
    JoinLinks.Link link = links.find(code);
    memberships.join(context.viewer(), link.course(), link.section());
    return onward(link, to);
  }

  /** A contest's link names its assignment. */
  private static Response onward(JoinLinks.Link link, String assignment) {
    return Redirect.to(
            link.course().path()
                + (assignment.isEmpty()
                    ? ""
                    : "/assignments/" + URLEncoder.encode(assignment, UTF_8)))
        .build();
  }
}
