package dev.simpan.server.similarity;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.submission.SubmissionReports;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import io.quarkus.qute.RawString;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Each problem's most alike pairs, and one pair side by side. */
@Path("/")
public class SimilarityPages {
  private static final String SIMILARITY = "/courses/{course}/assignments/{assignment}/similarity";
  private static final int PAIRS_PER_PROBLEM = 50;

  private final Comparisons comparisons;
  private final SubmissionReports reports;
  private final CourseAccess access;
  private final Watchers watchers;
  private final RenderLimit limit;
  private final Pages pages;
  private final RequestContext context;

  SimilarityPages(
      Comparisons comparisons,
      SubmissionReports reports,
      CourseAccess access,
      Watchers watchers,
      RenderLimit limit,
      Pages pages,
      RequestContext context) {
    this.comparisons = comparisons;
    this.reports = reports;
    this.access = access;
    this.watchers = watchers;
    this.limit = limit;
    this.pages = pages;
    this.context = context;
  }

  /** What a comparison has found so far. */
  public record Ranking(
      Assignment assignment,
      boolean earlier,
      boolean running,
      boolean failed,
      List<SimilarPair> pairs) {
    public List<SimilarPair> of(AssignedProblem problem) {
      return pairs.stream()
          .filter(pair -> pair.problem().equals(problem))
          .limit(PAIRS_PER_PROBLEM)
          .toList();
    }
  }

  @GET
  @Path(SIMILARITY)
  @MinimumRole(Role.LEARNER)
  public Response list(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("earlier") boolean earlier) {
    Seat seat = access.asStaff(context.viewer(), course);
    return pages
        .of(
            SimilarityTemplates.list(
                seat, ranking(comparisons.order(seat, slug, earlier)), access.earlierTerms(seat)))
        .show();
  }

  @GET
  @Path(SIMILARITY + "/events")
  @MinimumRole(Role.LEARNER)
  public void follow(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("earlier") boolean earlier) {
    Comparisons.Inquiry inquiry =
        comparisons.find(access.asStaff(context.viewer(), course), slug, earlier);
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        Comparisons.topic(inquiry.id()),
        () -> {
          Ranking ranking = ranking(inquiry);
          return LivePart.of(
              SimilarityTemplates.ranking(ranking, uiLanguage), uiLanguage, !ranking.running());
        });
  }

  @GET
  @Path(SIMILARITY + "/{first:\\d+}/{second:\\d+}")
  @MinimumRole(Role.LEARNER)
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @PathParam("first") long first,
      @PathParam("second") long second,
      @QueryParam("earlier") boolean earlier) {
    Seat seat = access.asStaff(context.viewer(), course);
    Comparisons.Inquiry inquiry = comparisons.find(seat, slug, earlier);
    SimilarPair pair = comparisons.pair(inquiry, first, second);
    SubmissionReport one = reports.of(seat.viewer(), first);
    SubmissionReport other = reports.of(seat.viewer(), second);
    return limit.ordinary(
        () ->
            pages
                .of(
                    SimilarityTemplates.pair(
                        seat,
                        inquiry.assignment(),
                        pair,
                        List.of(
                            new Shown(
                                pair.first(),
                                one,
                                pair.listing(one.source(), "A", SimilarPair.Passage::first)),
                            new Shown(
                                pair.second(),
                                other,
                                pair.listing(other.source(), "B", SimilarPair.Passage::second)))))
                .show());
  }

  /** One side of a pair. */
  public record Shown(SimilarPair.Side side, SubmissionReport report, RawString listing) {}

  private Ranking ranking(Comparisons.Inquiry inquiry) {
    Comparisons.Progress progress = comparisons.progress(inquiry);
    return new Ranking(
        inquiry.assignment(),
        !inquiry.terms().isEmpty(),
        progress == Comparisons.Progress.RUNNING,
        progress == Comparisons.Progress.FAILED,
        progress == Comparisons.Progress.DONE ? comparisons.pairs(inquiry) : List.of());
  }
}
