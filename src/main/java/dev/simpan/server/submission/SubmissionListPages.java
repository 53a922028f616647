package dev.simpan.server.submission;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lists of submissions, and judging every judge error again. */
@Path("/")
public class SubmissionListPages {
  private final Submissions submissions;
  private final SubmissionLists lists;
  private final Catalog catalog;
  private final Pages pages;
  private final RequestContext context;

  SubmissionListPages(
      Submissions submissions,
      SubmissionLists lists,
      Catalog catalog,
      Pages pages,
      RequestContext context) {
    this.submissions = submissions;
    this.lists = lists;
    this.catalog = catalog;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/submissions")
  @OpenInLockdown
  @MinimumRole(Role.LEARNER)
  public Response mine(
      @QueryParam("problem") @Nullable String problem,
      @QueryParam("verdict") @Nullable String verdict,
      @QueryParam("cursor") @Nullable String cursor) {
    var filter = new SubmissionFilter(null, problem, verdict);
    return page(lists.own(context.viewer(), filter, cursor), filter, /* everyones= */ false, null)
        .show();
  }

  @GET
  @Path("/admin/submissions")
  @MinimumRole(Role.TEACHER)
  public Response everyones(
      @QueryParam("user") @Nullable String user,
      @QueryParam("problem") @Nullable String problem,
      @QueryParam("verdict") @Nullable String verdict,
      @QueryParam("cursor") @Nullable String cursor,
      @QueryParam("rejudged") @Nullable Integer rejudged) {
    var filter = new SubmissionFilter(user, problem, verdict);
    return page(
            lists.search(context.viewer(), filter, cursor),
            filter,
            /* everyones= */ true,
            Objects.toString(rejudged, null))
        .show();
  }

  @GET
  @Path("/admin/submissions/rejudge-errors")
  @MinimumRole(Role.ADMIN)
  public Response confirmRejudging() {
    return pages.of(SubmissionTemplates.rejudge(lists.countJudgeErrors())).show();
  }

  @POST
  @Path("/admin/submissions/rejudge-errors")
  @MinimumRole(Role.ADMIN)
  public Response rejudgeJudgeErrors() {
    return Redirect.to(
            "/admin/submissions?rejudged=" + submissions.rejudgeJudgeErrors(context.viewer()))
        .build();
  }

  private Pages.Page page(
      Listing<SubmissionLists.Item> found,
      SubmissionFilter filter,
      boolean everyones,
      @Nullable String rejudged) {
    var problems = catalog.choices(context.viewer(), context.uiLanguage(), filter.problem());
    return pages.of(
        SubmissionTemplates.list(
            found, filter, problems, List.of(Verdict.values()), everyones, rejudged));
  }
}
