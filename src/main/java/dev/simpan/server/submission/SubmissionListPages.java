package dev.simpan.server.submission;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** The lists of submissions, and judging every judge error again. */
@Path("/")
public class SubmissionListPages {
  private final Submissions submissions;
  private final SubmissionLists lists;
  private final Catalog catalog;
  private final Pages pages;
  private final Visit visit;

  SubmissionListPages(
      Submissions submissions, SubmissionLists lists, Catalog catalog, Pages pages, Visit visit) {
    this.submissions = submissions;
    this.lists = lists;
    this.catalog = catalog;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/submissions")
  @Access(Role.LEARNER)
  public Response mine(
      @QueryParam("problem") @Nullable String problem,
      @QueryParam("verdict") @Nullable String verdict,
      @QueryParam("cursor") @Nullable String cursor) {
    var filter = new SubmissionFilter(null, problem, verdict);
    return page(lists.own(visit.viewer(), filter, cursor), filter).with("everyones", false).show();
  }

  @GET
  @Path("/admin/submissions")
  @Access(Role.ADMIN)
  public Response everyones(
      @QueryParam("user") @Nullable String user,
      @QueryParam("problem") @Nullable String problem,
      @QueryParam("verdict") @Nullable String verdict,
      @QueryParam("cursor") @Nullable String cursor,
      @QueryParam("rejudged") @Nullable Integer rejudged) {
    var filter = new SubmissionFilter(user, problem, verdict);
    return page(lists.search(filter, cursor), filter)
        .with("everyones", true)
        .with("rejudged", rejudged == null ? null : rejudged.toString())
        .show();
  }

  @GET
  @Path("/admin/submissions/rejudge-errors")
  @Access(Role.ADMIN)
  public Response confirmRejudging() {
    return pages.of("submission/rejudge").with("count", lists.countJudgeErrors()).show();
  }

  @POST
  @Path("/admin/submissions/rejudge-errors")
  @Access(Role.ADMIN)
  public Response rejudgeJudgeErrors() {
    return Redirect.to("/admin/submissions?rejudged=" + submissions.rejudgeJudgeErrors()).build();
  }

  private Pages.Page page(Listing<SubmissionLists.Item> found, SubmissionFilter filter) {
    return pages
        .of("submission/list")
        .with("submissions", found)
        .with("filter", filter)
        .with("problems", catalog.choices(visit.viewer(), visit.tongue(), filter.problem()))
        .with("verdicts", Verdict.values());
  }
}
