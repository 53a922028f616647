package dev.simpan.server.scoreboard;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.ScoreboardSight;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.IntStream;

/** Scoreboards. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class ScoreboardApi {
  private final Scoreboards boards;
  private final CourseAccess access;
  private final RequestContext context;

  ScoreboardApi(Scoreboards boards, CourseAccess access, RequestContext context) {
    this.boards = boards;
    this.access = access;
    this.context = context;
  }

  public record ScoreboardJson(boolean frozen, boolean byPoints, List<RankJson> rows) {}

  public record RankJson(
      int rank, String username, String name, int solved, long penalty, double score) {
    static RankJson of(int rank, BoardRow row) {
      return new RankJson(
          rank,
          row.learner().username(),
          row.learner().name(),
          row.solved(),
          row.penalty(),
          row.score());
    }
  }

  @GET
  @Path("/courses/{course}/assignments/{assignment}/scoreboard")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public ScoreboardJson get(
      @PathParam("course") String course, @PathParam("assignment") String slug) {
    ScoreboardSight sight = access.toScoreboard(context.viewer(), course, slug);
    Scoreboard board =
        boards.of(
            sight.course(),
            sight.assignmentId(),
            Scoreboard.Version.of(sight, /* asPublic= */ false));
    ContestRanking ranking = board.ranking();
    return new ScoreboardJson(
        board.frozen(),
        ranking.byPoints(),
        IntStream.range(0, ranking.rows().size())
            .mapToObj(place -> RankJson.of(ranking.ranks().get(place), ranking.rows().get(place)))
            .toList());
  }
}
