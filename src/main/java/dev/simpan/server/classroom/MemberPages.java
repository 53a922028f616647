package dev.simpan.server.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.account.Handouts;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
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
  private final Visit visit;

  MemberPages(Members members, Handouts handouts, Pages pages, Visit visit) {
    this.members = members;
    this.handouts = handouts;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/users/{user}")
  @Access(Role.ADMIN)
  public Response show(
      @PathParam("user") long id,
      @QueryParam("saved") boolean saved,
      @QueryParam("done") @Nullable MemberAction done,
      @QueryParam("handout") long handout) {
    return page(id)
        .with("here", visit.here())
        .with("saved", saved)
        .with("done", done)
        .with("password", handouts.read(handout, passwordOf(id), String.class).orElse(null))
        .with("minutes", Handouts.LIFETIME_MINUTES)
        .show();
  }

  @POST
  @Path("/admin/users/{user}")
  @Access(Role.ADMIN)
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
      return page(id).with("typed", typed).refuse(refusal);
    }
    return Redirect.to(address(id) + "?saved=true").build();
  }

  @GET
  @Path("/admin/users/{user}/confirm")
  @Access(Role.ADMIN)
  public Response confirm(
      @PathParam("user") long id, @QueryParam("action") @Nullable MemberAction action) {
    if (action == null) {
      throw Refusal.invalid("web.malformed");
    }
    return pages
        .of("classroom/confirm")
        .with("member", members.get(id))
        .with("action", action)
        .show();
  }

  @POST
  @Path("/admin/users/{user}/standing")
  @Access(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changeStanding(
      @PathParam("user") long id, @FormParam("change") @DefaultValue("") String change) {
    try {
      members.change(id, Standing.named(change));
    } catch (Refusal refusal) {
      return page(id).refuse(refusal);
    }
    Member member = members.get(id);
    boolean steppedDown = id == visit.viewer().id() && (!member.admin() || member.disabled());
    return Redirect.to(steppedDown ? "/" : address(id) + "?done=" + change).build();
  }

  @POST
  @Path("/admin/users/{user}/password")
  @Access(Role.ADMIN)
  public Response resetPassword(@PathParam("user") long id) {
    Pages.Page page = page(id);
    if (id == visit.viewer().id()) {
      return page.refuse(Refusal.conflict("member.own-password"));
    }
    long handout = handouts.keep(passwordOf(id), members.resetPassword(id));
    return Redirect.to(address(id) + "?done=RESET&handout=" + handout).build();
  }

  /** The username is the one that the admin was asked about. */
  @POST
  @Path("/admin/users/{user}/delete")
  @Access(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response delete(
      @PathParam("user") long id, @FormParam("username") @DefaultValue("") String username) {
    try {
      if (id == visit.viewer().id()) {
        throw Refusal.conflict("member.own-account");
      }
      members.delete(id, username);
    } catch (Refusal refusal) {
      return page(id).refuse(refusal);
    }
    return Redirect.to("/admin/users?deleted=true").build();
  }

  private Pages.Page page(long id) {
    Member member = members.get(id);
    return pages
        .of("classroom/member")
        .with("here", address(id))
        .with("member", member)
        .with("hasWork", members.hasWork(id))
        .with(
            "typed",
            new Members.Description(member.username(), member.displayName(), member.section()));
  }

  private static String address(long id) {
    return "/admin/users/" + id;
  }

  private static String passwordOf(long id) {
    return "password of " + id;
  }
}
