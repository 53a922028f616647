package dev.simpan.server.scoreboard;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.ScoreboardSight;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.classroom.ExcelCsv;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Download;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import io.quarkus.qute.RawString;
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
import jakarta.ws.rs.core.StreamingOutput;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scoreboard's page, its view for a projector, its export and its reveal. */
@Path("/")
public class ScoreboardPages {
  private static final String BOARD = "/courses/{course}/assignments/{assignment}/scoreboard";

  private final Scoreboards boards;
  private final LiveBoards live;
  private final Reveals reveals;
  private final Assignments assignments;
  private final CourseAccess access;
  private final RenderLimit limit;
  private final Watchers watchers;
  private final Clock clock;
  private final Pages pages;
  private final RequestContext context;

  ScoreboardPages(
      Scoreboards boards,
      LiveBoards live,
      Reveals reveals,
      Assignments assignments,
      CourseAccess access,
      RenderLimit limit,
      Watchers watchers,
      Clock clock,
      Pages pages,
      RequestContext context) {
    this.boards = boards;
    this.live = live;
    this.reveals = reveals;
    this.assignments = assignments;
    this.access = access;
    this.limit = limit;
    this.watchers = watchers;
    this.clock = clock;
    this.pages = pages;
    this.context = context;
  }

  /**
   * All that the page shows.
   *
   * @param seat null for one who is not in the course
   * @param millis the server's time
   */
  public record Display(
      Assignment assignment,
      @Nullable Seat seat,
      RawString table,
      String series,
      long edition,
      boolean projector,
      boolean mayReveal,
      long millis) {}

  /** A projector shows what learners see, whoever has signed in on it. */
  @GET
  @Path(BOARD)
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response show(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("projector") boolean projector) {
    ScoreboardSight sight = access.toScoreboard(context.viewer(), course, slug);
    BoardEdition edition = live.fresh(feed(sight, projector, context.uiLanguage()));
    return limit.ordinary(
        () -> {
          var display =
              new Display(
                  edition.board().assignment(),
                  sight.seat().orElse(null),
                  edition.table(),
                  edition.series(),
                  edition.number(),
                  projector,
                  sight.mayReveal(),
                  clock.instant().toEpochMilli());
          return pages.of(ScoreboardTemplates.show(display)).show();
        });
  }

  /** The series and the edition are those that the page has. */
  @GET
  @Path(BOARD + "/events")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public void follow(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @QueryParam("projector") boolean projector,
      @QueryParam("series") @DefaultValue("") String series,
      @QueryParam("edition") long edition) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    var watcher =
        new BoardWatcher(
            live,
            () -> feed(access.toScoreboard(viewer, course, slug), projector, uiLanguage),
            series,
            edition);
    watchers.streamQuietly(
        List.of(watcher.topic()),
        () -> new LivePart(watcher::patch, /* finished= */ false, /* shared= */ true));
  }

  @GET
  @Path(BOARD + ".csv")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public Response export(@PathParam("course") String course, @PathParam("assignment") String slug) {
    ScoreboardSight sight = access.toScoreboard(context.viewer(), course, slug);
    Scoreboard board =
        boards.of(
            sight.course(),
            sight.assignmentId(),
            Scoreboard.Version.of(sight, /* asPublic= */ false));
    UiLanguage uiLanguage = context.uiLanguage();
    StreamingOutput file = out -> BoardSheet.write(board, sight.isForStaff(), uiLanguage, out);
    return Download.named(course + "-" + slug + "-scoreboard.csv", ExcelCsv.TYPE)
        .entity(file)
        .build();
  }

  @POST
  @Path(BOARD + "/reveal")
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response reveal(
      @PathParam("course") String course,
      @PathParam("assignment") String slug,
      @FormParam("all") boolean all) {
    Seat seat = access.toMark(context.viewer(), course);
    Assignment assignment = assignments.get(seat, slug);
    if (all) {
      reveals.all(seat, assignment);
    } else {
      reveals.next(seat, assignment);
    }
    live.publish();
    return Redirect.to(assignment.path() + "/scoreboard?projector=true").build();
  }

  private static LiveBoards.Feed feed(
      ScoreboardSight sight, boolean projector, UiLanguage uiLanguage) {
    return new LiveBoards.Feed(
        sight.course(), sight.assignmentId(), Scoreboard.Version.of(sight, projector), uiLanguage);
  }
}
