package dev.simpan.server.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.account.Handouts;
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
import org.jspecify.annotations.Nullable;

/** Where admins look after one account. */
@Path("/")
public class MemberPages {
  private final Members members;
  private final Handouts handouts;
  private final Pages pages;
  private final RequestContext context;

  MemberPages(Members members, Handouts handouts, Pages pages, RequestContext context) {
    this.members = members;
    this.handouts = handouts;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/users/{user}")
  @MinimumRole(Role.ADMIN)
  public Response show(
      @PathParam("user") long id,
      @QueryParam("saved") boolean saved,
      @QueryParam("done") @Nullable ConfirmedAction done,
      @QueryParam("handout") long handout) {
    String password = handouts.read(handout, Handouts.passwordOf(id), String.class).orElse(null);
    return page(id, saved, done, password).show();
  }

  @POST
  @Path("/admin/users/{user}")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response describe(
      @PathParam("user") long id,
      @FormParam("username") @Nullable String username,
      @FormParam("displayName") @DefaultValue("") String displayName,
      @FormParam("section") @DefaultValue("") String section) {
    var typed =
        new Members.Description(
            requireNonNullElse(username, members.get(id).username()), displayName, section);
    try {
      members.describe(id, typed);
    } catch (Refusal refusal) {
      return page(id).refuse(refusal);
    }
    return Redirect.to(address(id) + "?saved=true").build();
  }

  @GET
  @Path("/admin/users/{user}/confirm")
  @MinimumRole(Role.ADMIN)
  public Response confirm(
      @PathParam("user") long id, @QueryParam("action") @Nullable ConfirmedAction action) {
    if (action == null) {
      throw Refusal.invalid("web.malformed");
    }
    return pages.of(ClassroomTemplates.confirm(members.get(id), action)).show();
  }

  @POST
  @Path("/admin/users/{user}/standing")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changeStanding(
      @PathParam("user") long id, @FormParam("change") @DefaultValue("") String change) {
    try {
      members.change(id, AccountAction.named(change));
    } catch (Refusal refusal) {
      return page(id).refuse(refusal);
    }
    Member member = members.get(id);
    boolean steppedDown = id == context.viewer().id() && (!member.admin() || member.disabled());
    return Redirect.to(steppedDown ? "/" : address(id) + "?done=" + change).build();
  }

  @POST
  @Path("/admin/users/{user}/password")
  @MinimumRole(Role.ADMIN)
  public Response resetPassword(@PathParam("user") long id) {
    Pages.Page page = page(id);
    if (id == context.viewer().id()) {
      return page.refuse(Refusal.conflict("member.own-password"));
    }
    long handout = handouts.keep(Handouts.passwordOf(id), members.resetPassword(id));
    return Redirect.to(address(id) + "?done=RESET&handout=" + handout).build();
  }

  /** The username is the one that the admin was asked about. */
  @POST
  @Path("/admin/users/{user}/delete")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response delete(
      @PathParam("user") long id, @FormParam("username") @DefaultValue("") String username) {
    try {
      if (id == context.viewer().id()) {
        throw Refusal.conflict("member.own-account");
      }
      members.delete(id, username);
    } catch (Refusal refusal) {
      return page(id).refuse(refusal);
    }
    return Redirect.to("/admin/users?deleted=true").build();
  }

  /** For a refusal. */
  private Pages.Page page(long id) {
    return page(id, /* saved= */ false, null, null).at(address(id));
  }

  private Pages.Page page(
      long id, boolean saved, @Nullable ConfirmedAction done, @Nullable String password) {
    return pages.of(
        ClassroomTemplates.member(
            members.get(id),
            members.hasWork(id),
            saved,
            done,
            password,
            Handouts.LIFETIME_MINUTES));
  }

  private static String address(long id) {
    return "/admin/users/" + id;
  }
}
