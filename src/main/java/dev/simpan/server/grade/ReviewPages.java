package dev.simpan.server.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Optional;

/** One learner's code for one problem, with its comments and its score. The learner sees it too. */
@Path("/")
public class ReviewPages {
  private static final String REVIEW =
      "/courses/{course}/assignments/{assignment}/scores/{user:\\d+}/{problem}";

  private final Reviews reviews;
  private final CodeComments comments;
  private final Marking marking;
  private final CourseAccess access;
  private final RenderLimit limit;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;

  ReviewPages(
      Reviews reviews,
      CodeComments comments,
      Marking marking,
      CourseAccess access,
      RenderLimit limit,
      Forms forms,
      Pages pages,
      RequestContext context) {
    this.reviews = reviews;
    this.comments = comments;
    this.marking = marking;
    this.access = access;
    this.limit = limit;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(REVIEW)
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String assignment,
      @PathParam("user") long learner,
      @PathParam("problem") String problem,
      @QueryParam("submission") long submission,
      @QueryParam("section") @DefaultValue("") String section) {
    Seat seat = access.asMember(context.viewer(), course);
    Review review = reviews.of(seat, assignment, learner, problem, submission, section);
    return limit.ordinary(() -> pages.of(GradeTemplates.review(seat, review, section)).show());
  }

  /** Each form of the page names its {@code action}. */
  @POST
  @Path(REVIEW)
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response act(
      @PathParam("course") String course,
      @PathParam("assignment") String assignment,
      @PathParam("user") long learner,
      @PathParam("problem") String problem,
      InputStream body)
      throws IOException {
    Seat seat = access.toMark(context.viewer(), course);
    Form form = forms.read(body);
    String section = form.text("section");
    Review review = reviews.of(seat, assignment, learner, problem, id(form, "submission"), section);
    String here =
        review.path()
            + "?submission="
            + id(form, "submission")
            + "&section="
            + URLEncoder.encode(section, UTF_8);
    try {
      return Redirect.to(here + carryOut(seat, review, form)).build();
    } catch (Refusal refusal) {
      return limit.ordinary(
          () -> pages.of(GradeTemplates.review(seat, review, section)).at(here).refuse(refusal));
    }
  }

  /** Gives the place on the page to come back to. */
  private String carryOut(Seat seat, Review review, Form form) throws IOException {
    AssignedProblem problem = review.mark().problem();
    switch (form.text("action")) {
      case "override" -> {
        double score = CourseFields.number(form.text("score"), Message.of("grade.score"));
        marking.override(
            seat, review.assignment(), review.learner(), problem, score, form.text("reason"));
      }
      case "withdraw" ->
          marking.withdrawOverride(seat, review.assignment(), review.learner(), problem);
      case "comment" -> {
        comments.add(seat, shown(review), form.text("line"), form.text("text"));
        return "#L" + form.text("line").strip();
      }
      case "remove" -> comments.remove(seat, shown(review), id(form, "comment"));
      default -> throw Refusal.invalid("web.malformed");
    }
    return "";
  }

  private static SubmissionReport shown(Review review) {
    return Optional.ofNullable(review.shown())
        .orElseThrow(() -> Refusal.conflict("grade.nothing-sent"));
  }

  private static long id(Form form, String field) throws IOException {
    return form.text(field).matches("\\d{1,18}") ? Long.parseLong(form.text(field)) : 0;
  }
}
