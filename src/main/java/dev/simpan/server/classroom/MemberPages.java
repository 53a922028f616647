package dev.simpan.server.classroom;

import dev.simpan.server.account.Accounts;
import dev.simpan.server.account.Admission;
import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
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

/** Where admins look after accounts, and decide who may sign up. */
@Path("/")
public class MemberPages {
  private final Members members;
  private final Accounts accounts;
  private final PasswordReset reset;
  private final Pages pages;
  private final Visit visit;

  MemberPages(Members members, Accounts accounts, PasswordReset reset, Pages pages, Visit visit) {
    this.members = members;
    this.accounts = accounts;
    this.reset = reset;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/users")
  @Access(Role.ADMIN)
  public Response list(
      @QueryParam("q") @DefaultValue("") String search,
      @QueryParam("cursor") @DefaultValue("") String cursor,
      @QueryParam("saved") boolean saved) {
    return listPage(search, cursor).with("saved", saved).show();
  }

  @POST
  @Path("/admin/admission")
  @Access(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response setAdmission(
      @FormParam("mode") @DefaultValue("") String mode,
      @FormParam("code") @DefaultValue("") String code) {
    try {
      accounts.setAdmission(Admission.chosen(mode, code));
      return Redirect.to("/admin/users?saved=true").build();
    } catch (Refusal refusal) {
      return listPage("", "").with("here", "/admin/users").refuse(refusal);
    }
  }

  @GET
  @Path("/admin/users/{user}")
  @Access(Role.ADMIN)
  public Response show(@PathParam("user") long id, @QueryParam("saved") boolean saved) {
    return memberPage(id).with("saved", saved).show();
  }

  @POST
  @Path("/admin/users/{user}")
  @Access(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response describe(
      @PathParam("user") long id,
      @FormParam("displayName") @DefaultValue("") String displayName,
      @FormParam("section") @DefaultValue("") String section) {
    return save(id, () -> members.describe(id, displayName, section));
  }

  @POST
  @Path("/admin/users/{user}/standing")
  @Access(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response changeStanding(
      @PathParam("user") long id, @FormParam("change") @DefaultValue("") String change) {
    return save(id, () -> members.change(id, Standing.named(change)));
  }

  @POST
  @Path("/admin/users/{user}/password")
  @Access(Role.ADMIN)
  public Response resetPassword(@PathParam("user") long id) {
    Pages.Page page = memberPage(id);
    if (id == visit.viewer().id()) {
      return page.refuse(Refusal.conflict("member.own-password"));
    }
    Passwords.Fresh password = Passwords.generate();
    reset.replace(id, password);
    return page.with("password", password.text()).show();
  }

  private Response save(long id, Runnable change) {
    try {
      change.run();
    } catch (Refusal refusal) {
      return memberPage(id).refuse(refusal);
    }
    Member member = members.get(id);
    boolean steppedDown = id == visit.viewer().id() && (!member.admin() || member.disabled());
    return Redirect.to(steppedDown ? "/" : "/admin/users/" + id + "?saved=true").build();
  }

  private Pages.Page listPage(String search, String cursor) {
    return pages
        .of("classroom/members")
        .with("search", search)
        .with("members", members.search(search, cursor))
        .with("admission", accounts.admission())
        .with("modes", Admission.Mode.values());
  }

  private Pages.Page memberPage(long id) {
    return pages
        .of("classroom/member")
        .with("here", "/admin/users/" + id)
        .with("member", members.get(id));
  }
}
