package dev.simpan.server.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** A contest's scoreboard through the API: its freeze, its reveal, and who may read it. */
class ScoreboardIT {
  private final TestServer server = TestServer.shared();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final Client teacher = course.teacher();
  private final Client early = course.add("learner", "");
  private final Client late = course.add("learner", "B");
  private final String page = course.page() + "/assignments/cup/scoreboard";
  private final Map<String, Object> fields = new HashMap<>(Map.of("opensAt", TestCourse.in(-600)));

  @Test
  void aFreezeHidesResultsUntilStaffRevealThemAndPracticeChangesNothing() {
    String first = course.ownProblem();
    String second = course.ownProblem();
    String board = hold(first, second);
    TestCourse.solve(early, first, "print(");
    TestCourse.solve(early, first, TestCourse.WRONG);
    TestCourse.solve(early, first, TestCourse.RIGHT);
    fields.put("freezeAt", TestCourse.in(0));
    hold(first, second);
    TestCourse.solve(late, first, TestCourse.RIGHT);
    TestCourse.solve(late, second, TestCourse.RIGHT);
    TestCourse.solve(early, second, TestCourse.WRONG);

    JsonNode frozen = early.get(board).json();
    assertThat(frozen.path("frozen").asBoolean()).isTrue();
    assertThat(rows(frozen)).containsExactly("1 " + early.name() + " 1", "2 " + late.name() + " 0");
    assertThat(frozen.at("/rows/0/penalty").asInt()).isBetween(30, 32);
    assertThat(Jsoup.parse(early.get(page).text()).select("tfoot td").eachText())
        .containsExactly("1", "0");
    assertThat(early.get(page + ".csv").text())
        .contains("2," + late.name() + ",,,0,0,0,,0,1,0,,0,1,0");
    assertThat(Jsoup.parse(teacher.get(page + "?projector=true").text()).select("td.open"))
        .hasSize(3);
    List<String> truth = rows(course.add("assistant", "").get(board).json());
    assertThat(truth).containsExactly("1 " + late.name() + " 2", "2 " + early.name() + " 1");
    teacher.postForm(page + "/reveal", Map.of()).expect(409);

    fields.put("dueAt", TestCourse.in(0));
    hold(first, second);
    TestCourse.solve(early, second, TestCourse.RIGHT);
    course.add("learner", "");
    var more = Map.of("minutes", "5", "username", early.name());
    assertThat(teacher.postForm(page.replace("scoreboard", "time"), more).expect(409).text())
        .contains("would count");
    assertThat(early.get(board).json()).isEqualTo(frozen);
    teacher.postForm(page + "/reveal", Map.of()).expect(303);
    assertThat(rows(early.get(board).json())).isEqualTo(truth);
    assertThat(early.get(board).json().path("frozen").asBoolean()).isTrue();
    teacher.postForm(page + "/reveal", Map.of()).expect(303);
    assertThat(early.get(board).json()).isEqualTo(teacher.get(board).json());

    hold(first, second);
    assertThat(early.get(board).json()).isEqualTo(frozen);
  }

  @Test
  void scoredProblemsRankByPoints() {
    String problem = course.ownProblem(TestZip.of(ScoredPackages.groups()));
    String board = hold(problem);
    TestCourse.solve(late, problem, ScoredPackages.SMALL_ONLY);
    TestCourse.solve(late, problem, TestCourse.WRONG);
    JsonNode ranking = early.get(board).json();
    assertThat(ranking.path("byPoints").asBoolean()).isTrue();
    assertThat(rows(ranking))
        .containsExactly("1 " + late.name() + " 0", "2 " + early.name() + " 0");
    assertThat(ranking.at("/rows/0/score").asDouble())
        .isPositive()
        .isEqualTo(
            TestCourse.score(late, board.replace("/scoreboard", "")).path("score").asDouble());
  }

  @Test
  void onlyAPublicBoardIsForStrangersAndAnExamsIsForTeachers() {
    String board = hold();
    Client visitor = Client.visitor(server);
    Client stranger = Client.newLearner(server);
    visitor.get(board).problem(401);
    stranger.get(board).problem(404);
    fields.put("publicScoreboard", true);
    hold();
    assertThat(visitor.get(board).expect(200).json()).isEqualTo(stranger.get(board).json());
    assertThat(visitor.get(page).expect(200).text()).contains(early.name());

    String exam = course.assign("exam", TestCourse.terms("exam", Map.of())) + "/scoreboard";
    early.get(exam).problem(404);
    course.add("assistant", "A").get(exam).problem(404);
    teacher.get(exam).expect(200);
  }

  @Test
  void aWatcherIsSentOnlyTheRowsThatHaveChanged() {
    String problem = course.ownProblem();
    Client idle = course.add("learner", "");
    hold(problem);
    TestCourse.solve(early, problem, TestCourse.RIGHT);
    String events = Jsoup.parse(idle.get(page).text()).select("#patch").attr("data-live");
    try (var stream = idle.events(events)) {
      assertThat(stream.next()).isEmpty();
      TestCourse.solve(late, problem, TestCourse.WRONG);
      TestCourse.solve(late, problem, TestCourse.RIGHT);
      String patch = stream.next();
      while (!patch.contains("class=\"ac\"")) {
        patch = stream.next();
      }
      assertThat(patch).contains(late.name()).doesNotContain(early.name());
    }
  }

  private String hold(String... problems) {
    return course.assign("cup", TestCourse.terms("contest", fields, problems)) + "/scoreboard";
  }

  private static List<String> rows(JsonNode board) {
    return board
        .path("rows")
        .valueStream()
        .map(
            row ->
                row.path("rank") + " " + row.path("username").asText() + " " + row.path("solved"))
        .toList();
  }
}
