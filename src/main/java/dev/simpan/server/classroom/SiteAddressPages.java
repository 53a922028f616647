package dev.simpan.server.classroom;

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

/** Setting the address that slips show. An admin who comes from slips is led back to them. */
@Path("/")
public class SiteAddressPages {
  private final SiteAddresses addresses;
  private final Pages pages;

  SiteAddressPages(SiteAddresses addresses, Pages pages) {
    this.addresses = addresses;
    this.pages = pages;
  }

  @GET
  @Path("/admin/address")
  @MinimumRole(Role.ADMIN)
  public Response show(@QueryParam("slips") long slips, @QueryParam("saved") boolean saved) {
    return page(addresses.chosen(), slips, saved).show();
  }

  @POST
  @Path("/admin/address")
  @MinimumRole(Role.ADMIN)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response choose(
      @QueryParam("slips") long slips, @FormParam("address") @DefaultValue("") String address) {
    try {
      addresses.choose(address);
    } catch (Refusal refusal) {
      return page(address, slips, /* saved= */ false).refuse(refusal);
    }
    return Redirect.to(
            slips == 0 ? "/admin/address?saved=true" : "/admin/roster/slips?handout=" + slips)
        .build();
  }

  private Pages.Page page(String typed, long slips, boolean saved) {
    return pages
        .of(ClassroomTemplates.address(typed, addresses.current(), saved))
        .at("/admin/address?slips=" + slips);
  }
}
