package dev.simpan.server.classroom;

import dev.simpan.server.account.Accounts;
import dev.simpan.server.account.SignUpPolicy;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Where admins find accounts, and decide who may sign up. */
@Path("/")
public class MemberListPages {
  private final Members members;
  private final Accounts accounts;
  private final Pages pages;

  MemberListPages(Members members, Accounts accounts, Pages pages) {
    this.members = members;
    this.accounts = accounts;
    this.pages = pages;
  }

  @GET
  @Path("/admin/users")
  @MinimumRole(Role.ADMIN)
  public Response list(
      @QueryParam("q") @DefaultValue("") String search,
      @QueryParam("cursor") @DefaultValue("") String cursor,
      @QueryParam("saved") boolean saved,
      @QueryParam("deleted") boolean deleted) {
    return page(search, cursor, saved, deleted).show();
  }

  @POST
  @Path("/admin/admission")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response setAdmission(
      @FormParam("mode") @DefaultValue("") String mode,
      @FormParam("code") @DefaultValue("") String code) {
    try {
      accounts.setAdmission(SignUpPolicy.chosen(mode, code));
      return Redirect.to("/admin/users?saved=true").build();
    } catch (Refusal refusal) {
      return page("", "", /* saved= */ false, /* deleted= */ false)
          .at("/admin/users")
          .refuse(refusal);
    }
  }

  private Pages.Page page(String search, String cursor, boolean saved, boolean deleted) {
    return pages.of(
        ClassroomTemplates.members(
            members.search(search, cursor),
            search,
            accounts.admission(),
            List.of(SignUpPolicy.Mode.values()),
            saved,
            deleted));
  }
}
