package dev.simpan.server.exam;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** An exam's times, its room, its drafts and its proctor. */
class ExamIT {
  private final TestServer server = TestServer.shared();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final Client teacher = course.teacher();
  private final Client learner = course.add("learner", "A");
  private final String page = course.page() + "/assignments/exam";

  @Test
  void theKindsDifferInTheirDefaultsAndWhatIsReadCanBeSentBack() {
    Map.of(
            "homework",
            List.of(false, true, true),
            "exam",
            List.of(true, false, false),
            "contest",
            List.of(false, false, false))
        .forEach(
            (kind, defaults) -> {
              String route =
                  course.assign(
                      kind, TestCourse.terms(kind, Map.of("opensAt", TestCourse.in(9000))));
              JsonNode read = teacher.get(route).json();
              assertThat(
                      Stream.of("lockdown", "explanations", "answers")
                          .map(field -> read.get(field).asBoolean()))
                  .isEqualTo(defaults);
              assertThat(teacher.putJson(route, read).expect(200).json()).isEqualTo(read);
            });
    String route = course.api() + "/assignments/bad";
    assertThat(
            teacher
                .putJson(route, TestCourse.terms("homework", Map.of("lockdown", true)))
                .problem(400))
        .contains("homework");
    assertThat(
            teacher
                .putJson(route, TestCourse.terms("exam", Map.of("publicScoreboard", true)))
                .problem(400))
        .contains("contest");
    assertThat(
            teacher
                .putJson(route, TestCourse.terms("exam", Map.of("networks", List.of("10.0.0.*"))))
                .problem(400))
        .contains("10.0.0.*");
    assertThat(
            teacher
                .putJson(
                    route, TestCourse.terms("exam", Map.of("lateUntil", TestCourse.in(99_999))))
                .problem(400))
        .contains("late work");
    assertThat(teacher.putJson(route, TestCourse.terms("quiz", Map.of())).problem(400))
        .contains("contest");
  }

  @Test
  void theLockEndsWithOnesOwnTimeAndTakesAStaffMembersOtherCourseToo() {
    String problem = course.ownProblem();
    var taught = TestCourse.create(course.admin(), learner);
    Client classmate = course.add("learner", "A");
    String exam = course.assign("exam", TestCourse.terms("exam", Map.of(), problem));
    assertThat(learner.get("/api/v1/problems/battlefield").problem(404))
        .contains("Midterm")
        .isEqualTo(learner.get("/api/v1/problems/none").problem(404));
    assertThat(learner.get("/api/v1/problems").json().findValuesAsText("slug"))
        .containsExactly(problem);
    learner.get("/admin").expect(403);
    learner.get(taught.api() + "/assignments").problem(404);
    teacher.get("/api/v1/problems/battlefield").expect(200);

    teacher
        .putJson(exam + "/extensions/" + learner.name(), Map.of("dueAt", TestCourse.in(0)))
        .expect(200);
    learner.get("/api/v1/problems/battlefield").expect(200);
    learner.get("/admin").expect(200);
    assertThat(learner.get("/api/v1/problems/" + problem).problem(404)).contains("releases");
    classmate.get("/api/v1/problems/battlefield").problem(404);
  }

  @Test
  void outsideTheRoomTheExamIsClosedAndTheLockStillHolds() {
    String problem = course.ownProblem();
    teacher.setAccess(problem, Map.of("visible", true));
    String exam =
        course.assign(
            "exam",
            TestCourse.terms(
                "exam", Map.of("networks", List.of("10.1.0.0/16", "2001:db8::/32")), problem));
    Client forging = learner.withHeader("X-Forwarded-For", "10.1.2.3");
    assertThat(forging.get("/api/v1/problems/" + problem).problem(404)).contains("127.0.0.1");
    forging
        .post(
            "/api/v1/problems/" + problem + "/submissions",
            new Multipart().file("source", "a.py", TestCourse.RIGHT))
        .problem(404);
    forging.get("/api/v1/problems/battlefield").problem(404);
    assertThat(forging.get(exam).json().path("problems")).isEmpty();
    assertThat(forging.get(page).text()).contains("id=\"elsewhere\"");
    assertThat(text(teacher, page + "/proctor")).contains("outside the room");

    course.assign(
        "exam", TestCourse.terms("exam", Map.of("networks", List.of("127.0.0.9/8")), problem));
    TestCourse.solve(learner, problem, TestCourse.RIGHT);
    assertThat(TestCourse.score(learner, exam).path("score").asInt()).isEqualTo(100);
  }

  @Test
  void addedTimeGoesToThoseWhoAreSittingAndAMakeUpHasItsOwn() {
    Client finished = course.add("learner", "B");
    Client waiting = course.add("learner", "C");
    Client extended = course.add("learner", "A");
    Client makingUp = course.add("learner", "A");
    var sections =
        Map.of(
            "B", Map.of("dueAt", TestCourse.in(-60)), "C", Map.of("opensAt", TestCourse.in(600)));
    String problem = course.ownProblem();
    String exam =
        course.assign("exam", TestCourse.terms("exam", Map.of("sections", sections), problem));
    teacher
        .putJson(exam + "/extensions/" + extended.name(), Map.of("dueAt", TestCourse.in(99_000)))
        .expect(200);
    teacher
        .putJson(
            exam + "/extensions/" + makingUp.name(),
            Map.of("opensAt", TestCourse.in(200_000), "dueAt", TestCourse.in(207_200)))
        .expect(200);
    List<Client> all = List.of(learner, extended, finished, waiting, makingUp);
    List<Instant> before = all.stream().map(who -> time(who, exam, "dueAt")).toList();
    Instant makeUp = time(makingUp, exam, "opensAt");

    teacher.postForm(page + "/time", Map.of("minutes", "15")).expect(303);
    teacher
        .postForm(page + "/time", Map.of("minutes", "5", "username", makingUp.name()))
        .expect(303);
    assertThat(
            IntStream.range(0, all.size())
                .mapToObj(
                    i ->
                        Duration.between(before.get(i), time(all.get(i), exam, "dueAt"))
                            .toMinutes()))
        .containsExactly(15L, 15L, 0L, 0L, 5L);
    assertThat(time(makingUp, exam, "opensAt")).isEqualTo(makeUp);
    assertThat(course.history()).contains("added 15 min for all who were sitting (2)");
    makingUp.get("/problems/" + problem).expect(404);

    finished.get("/problems/" + problem).expect(404);
    teacher
        .postForm(page + "/time", Map.of("minutes", "10", "username", finished.name()))
        .expect(303);
    finished.get("/problems/" + problem).expect(200);
    teacher.postForm(page + "/time", Map.of("minutes", "-1")).expect(400);
  }

  @Test
  void aSubmissionThatWaitedPastTheEndCounts() throws Exception {
    String problem = course.ownProblem();
    String exam = course.assign("exam", TestCourse.terms("exam", Map.of(), problem));
    try (var blocker = server.database().connect();
        var statement = blocker.createStatement()) {
      blocker.setAutoCommit(false);
      // The server stamps a body before it asks who has sent it.
      statement.execute("lock table token");
      var sent =
          CompletableFuture.supplyAsync(() -> learner.submit(problem, "a.py", TestCourse.RIGHT));
      Awaitility.await()
          .until(
              () ->
                  !server
                      .query(
                          "select 1 from pg_stat_activity where wait_event_type = 'Lock' and query like '%teaches%'")
                      .isEmpty());
      statement.execute(
          "update assignment set due_at = clock_timestamp() where course_id = (select id from course where slug = '%s')"
              .formatted(course.slug()));
      blocker.commit();
      assertThat(learner.verdict(sent.get())).isEqualTo("AC");
    }
    learner.get("/problems/" + problem).expect(404);
    assertThat(TestCourse.score(learner, exam).path("score").asInt()).isEqualTo(100);
  }

  @Test
  void theProctorSeesWhoIsThereAndWhoIsInTwoPlaces() {
    String problem = course.ownProblem();
    Client absent = course.add("learner", "B");
    course.assign("exam", TestCourse.terms("exam", Map.of(), problem));
    TestCourse.solve(learner, problem, TestCourse.RIGHT);
    learner.get(page).expect(200);
    assertThat(text(teacher, page + "/proctor"))
        .contains("2 of 2", "1 present", "Present 1 ✓ 100", absent.name() + " B Not seen")
        .doesNotContain("two places at once");

    Client.signIn(server, learner.name(), Client.PASSWORD).get(page).expect(200);
    assertThat(text(teacher, page + "/proctor"))
        .contains(learner.name() + ": this account is or was in use from two places");
    assertThat(text(course.add("assistant", "B"), page + "/proctor"))
        .contains(absent.name())
        .doesNotContain(learner.name());
  }

  @Test
  void aComputerThatComesBackCannotWriteOverItsReplacementsDraft() {
    String problem = "/problems/" + course.ownProblem();
    course.assign(
        "exam", TestCourse.terms("exam", Map.of(), problem.substring("/problems/".length())));
    long account = Long.parseLong(TestCourse.accountOf(learner));
    learner
        .putJson(problem + "/draft", Map.of("account", account, "writer", "old", "code", "one"))
        .expect(204);
    String seen = Jsoup.parse(learner.get(problem).text()).select("#desk").attr("data-saved-at");
    learner
        .putJson(
            problem + "/draft",
            Map.of("account", account, "writer", "new", "code", "two", "seen", seen))
        .expect(204);
    learner
        .putJson(
            problem + "/draft",
            Map.of("account", account, "writer", "old", "code", "stale", "seen", seen))
        .expect(409);
    learner
        .putJson(
            problem + "/draft",
            Map.of("account", account + 1, "writer", "new", "code", "another's"))
        .expect(403);
    assertThat(learner.get(problem).text()).contains("data-code=\"two\"");
  }

  @Test
  void archivingReleasesNothing() {
    String problem = course.ownProblem();
    teacher.setAccess(problem, Map.of("visible", true));
    course.assign("exam", TestCourse.terms("exam", Map.of("dueAt", TestCourse.in(0)), problem));
    teacher.postForm(course.page() + "/archive", Map.of("archived", "true")).expect(303);
    assertThat(teacher.get("/api/v1/courses").text()).contains("\"archived\":true");
    Map.of(learner, false, Client.newLearner(server), true)
        .forEach(
            (who, answered) -> {
              var form =
                  new Multipart().file("source", "a.py", "print(1)").field("input", "3217\n");
              JsonNode run =
                  who.post("/api/v1/problems/" + problem + "/runs", form).expect(202).json();
              assertThat(
                      who.get("/api/v1/runs/" + run.path("id") + "?wait=60")
                          .text()
                          .contains("\"6434"))
                  .isEqualTo(answered);
            });
  }

  @Test
  void noOneJoinsByLinkWhileAnExamIsUnderWay() {
    teacher.postForm(course.page() + "/members/links", Map.of()).expect(303);
    course.assign("exam", TestCourse.terms("exam", Map.of("opensAt", TestCourse.in(600))));
    assertThat(teacher.get(page).text()).contains("id=\"joinable\"");
    course.assign("exam", TestCourse.terms("exam", Map.of()));
    Client stranger = Client.newLearner(server);
    assertThat(stranger.post(course.joinLink()).expect(409).text()).contains("exam under way");
    course.assign("exam", TestCourse.terms("exam", Map.of("dueAt", TestCourse.in(0))));
    stranger.post(course.joinLink()).expect(303);
  }

  @Test
  void aMendedTestShowsWhoseScoreChangesAndTheScoresAndTheBoardFollow() {
    String problem = course.ownProblem();
    Client unharmed = course.add("learner", "A");
    String exam =
        course.assign("exam", TestCourse.terms("contest", Map.of("lockdown", true), problem));
    String wrongAtZero = "print(2 * int(input()) or 1)";
    TestCourse.solve(learner, problem, wrongAtZero);
    TestCourse.solve(unharmed, problem, wrongAtZero);
    TestCourse.solve(unharmed, problem, TestCourse.RIGHT);
    assertThat(learner.get(exam + "/scoreboard").json().findValuesAsText("solved"))
        .containsExactly("1", "1");

    teacher
        .post(
            "/api/v1/problems/" + problem + "/revisions",
            new Multipart().file("files", "zero.in", "0\n"))
        .expect(202);
    teacher.settled(problem, 2);
    assertThat(
            Jsoup.parse(teacher.get("/admin/problems/" + problem + "/revisions/2").text())
                .select(".score-changes tbody")
                .text())
        .isEqualTo(learner.name() + " A 100 0");
    teacher.publish(problem, 2).expect(200);
    assertThat(TestCourse.score(learner, exam).path("score").asInt()).isZero();
    JsonNode board = learner.get(exam + "/scoreboard").json();
    assertThat(board.findValuesAsText("username")).containsExactly(unharmed.name(), learner.name());
    assertThat(board.findValuesAsText("solved")).containsExactly("1", "0");
  }

  @Test
  void theNextTermsExamIsNotReleasedAndItsFreezeHasMoved() {
    var fields =
        Map.of(
            "opensAt",
            "2030-03-04T01:00:00Z",
            "dueAt",
            "2030-03-04T03:00:00Z",
            "freezeAt",
            "2030-03-04T02:00:00Z",
            "released",
            true);
    course.assign("exam", TestCourse.terms("exam", fields));
    String next = Client.unique("next");
    teacher
        .postForm(
            course.page() + "/copy", Map.of("slug", next, "title", "A", "start", "2030-09-02"))
        .expect(303);
    assertThat(teacher.get("/api/v1/courses/" + next + "/assignments/exam").text())
        .contains(
            "\"kind\":\"exam\"",
            "\"lockdown\":true",
            "\"freezeAt\":\"2030-09-02T02:00:00Z\"",
            "\"released\":false");
  }

  static String text(Client who, String path) {
    return Jsoup.parse(who.get(path).expect(200).text()).select("main").text();
  }

  private static Instant time(Client who, String assignment, String field) {
    return Instant.parse(who.get(assignment).expect(200).json().path(field).asText());
  }
}
