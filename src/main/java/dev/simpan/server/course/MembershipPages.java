package dev.simpan.server.course;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.account.Handouts;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.classroom.SiteAddresses;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Consumer;

/** Where teachers look after a course's members. */
@Path("/")
public class MembershipPages {
  private static final String MEMBERS = "/courses/{course}/members";
  private static final int MEMBERS_PER_PAGE = 100;
  private static final List<CourseRole> ROLES =
      List.of(CourseRole.LEARNER, CourseRole.ASSISTANT, CourseRole.TEACHER);

  private final CourseMembers members;
  private final Memberships memberships;
  private final JoinLinks links;
  private final Handouts handouts;
  private final SiteAddresses addresses;
  private final CourseAccess access;
  private final Pages pages;
  private final RequestContext context;

  MembershipPages(
      CourseMembers members,
      Memberships memberships,
      JoinLinks links,
      Handouts handouts,
      SiteAddresses addresses,
      CourseAccess access,
      Pages pages,
      RequestContext context) {
    this.members = members;
    this.memberships = memberships;
    this.links = links;
    this.handouts = handouts;
    this.addresses = addresses;
    this.access = access;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(MEMBERS)
  @MinimumRole(Role.LEARNER)
  public Response list(
      @PathParam("course") String course,
      @QueryParam("q") @DefaultValue("") String search,
      @QueryParam("page") int page) {
    return listPage(access.asTeacher(context.viewer(), course), search, page).show();
  }

  /** Adds a member, or changes one. */
  @POST
  @Path(MEMBERS)
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response set(
      @PathParam("course") String course,
      @FormParam("username") @DefaultValue("") String username,
      @FormParam("role") @DefaultValue("") String role,
      @FormParam("section") @DefaultValue("") String section) {
    return change(course, seat -> memberships.set(seat, username, CourseRole.named(role), section));
  }

  @POST
  @Path(MEMBERS + "/remove")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response remove(
      @PathParam("course") String course,
      @FormParam("username") @DefaultValue("") String username) {
    return change(course, seat -> memberships.remove(seat, username));
  }

  /** Revokes the link that is named, or else makes one. */
  @POST
  @Path(MEMBERS + "/links")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changeLinks(
      @PathParam("course") String course,
      @FormParam("section") @DefaultValue("") String section,
      @FormParam("revoke") @DefaultValue("") String revoked) {
    return change(
        course,
        revoked.isEmpty()
            ? seat -> links.make(seat, section)
            : seat -> links.revoke(seat, revoked));
  }

  @GET
  @Path(MEMBERS + "/{user:\\d+}")
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @PathParam("user") long id,
      @QueryParam("handout") long handout) {
    Seat seat = access.asTeacher(context.viewer(), course);
    return pages
        .of(
            CourseTemplates.member(
                seat,
                members.get(seat.course(), id),
                ROLES,
                members.held(seat.course()).contains(id),
                handouts.read(handout, Handouts.passwordOf(id), String.class).orElse(null),
                Handouts.LIFETIME_MINUTES))
        .show();
  }

  @POST
  @Path(MEMBERS + "/{user:\\d+}/password")
  @MinimumRole(Role.LEARNER)
  public Response resetPassword(@PathParam("course") String course, @PathParam("user") long id) {
    Seat seat = access.toChange(context.viewer(), course);
    String password = memberships.resetPassword(seat, members.get(seat.course(), id));
    long handout = handouts.keep(Handouts.passwordOf(id), password);
    return Redirect.to(seat.course().path() + "/members/" + id + "?handout=" + handout).build();
  }

  private Response change(String course, Consumer<Seat> change) {
    Seat seat = access.toChange(context.viewer(), course);
    String list = seat.course().path() + "/members";
    try {
      change.accept(seat);
    } catch (Refusal refusal) {
      return listPage(seat, "", 1).at(list).refuse(refusal);
    }
    boolean steppedDown = !access.changeableBy(context.viewer()).contains(seat.course());
    return Redirect.to(steppedDown ? "/courses" : list).build();
  }

  private Pages.Page listPage(Seat seat, String search, int page) {
    List<CourseMember> found = members.search(seat.course(), search);
    var range = PageRange.of(page, MEMBERS_PER_PAGE, found.size());
    return pages.of(
        CourseTemplates.members(
            seat,
            range.slice(found),
            range,
            search,
            ROLES,
            links.of(seat.course()),
            addresses.current()));
  }
}
