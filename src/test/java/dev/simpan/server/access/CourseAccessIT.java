package dev.simpan.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What a course opens to its members, and what it keeps from them and from others. */
class CourseAccessIT {
  private final TestServer server = TestServer.shared();
  private final Client admin = Client.admin(server);
  private final TestCourse course = TestCourse.create(admin);
  private final Client teacher = course.teacher();

  @Test
  void aHiddenProblemOpensAtTheVeryMomentOfTheLearnersOwnOpening() {
    String problem = course.ownProblem();
    Client learner = course.add("learner", "A");
    var opening = Instant.parse("2040-03-02T00:00:00Z");
    var terms = TestCourse.terms(problem);
    terms.putAll(
        Map.of(
            "opensAt",
            "2040-03-01T00:00:00Z",
            "dueAt",
            "2040-03-09T00:00:00Z",
            "description",
            "A secret"));
    terms.put("sections", Map.of("A", Map.of("opensAt", opening.toString())));
    String week = course.assign("week", terms);

    for (String path :
        List.of(
            week,
            week + "/scores",
            "/",
            course.page(),
            course.page() + "/assignments/week",
            "/api/v1/problems?cursor=own")) {
      assertThat(learner.get(path).expect(200).text()).doesNotContain(problem, "A secret");
    }
    learner.get("/problems/" + problem).expect(404);
    learner
        .get(
            course.page()
                + "/assignments/week/scores/"
                + TestCourse.accountOf(learner)
                + "/"
                + problem)
        .expect(404);
    course.add("assistant", "B").get("/problems/" + problem).expect(200);

    var sql = Sql.connecting(server.database());
    var viewer =
        new Viewer(
            Long.parseLong(TestCourse.accountOf(learner)),
            learner.name(),
            "",
            Role.LEARNER,
            true,
            new Viewer.Place("127.0.0.1", 0));
    Map.of(opening.minusNanos(1000), false, opening, true, opening.plus(Duration.ofDays(400)), true)
        .forEach(
            (now, open) -> {
              var exams = new ExamAccess(sql, Clock.fixed(now, ZoneOffset.UTC));
              String seen =
                  "select count(*) from problem where slug = ? and "
                      + new ProblemAccess(sql, exams).seenBy(viewer);
              assertThat(sql.number(seen, problem) == 1).isEqualTo(open);
              assertThat(
                      new CourseAccess(sql, exams)
                          .asMember(viewer, course.slug())
                          .disclosure(0, opening)
                          .showsProblems())
                  .isEqualTo(open);
            });
  }

  @Test
  void staffSeeWhatCountsForThemAndListsAgree() {
    var owners = TestCourse.create(admin);
    String problem = owners.ownProblem();
    owners.teacher().setAccess(problem, Map.of("visible", true));
    String week = course.assign("week", TestCourse.terms(problem));
    Client learner = Client.newLearner(server);
    String failsHidden = ScoredPackages.SMALL_ONLY;
    long beforeJoining = TestCourse.solve(learner, problem, TestCourse.RIGHT);
    course.add(learner, "learner", "A");
    long counted = TestCourse.solve(learner, problem, failsHidden);
    teacher.delete(course.api() + "/members/" + learner.name()).expect(204);
    teacher.get("/api/v1/submissions/" + counted).problem(404);
    long whileAway = TestCourse.solve(learner, problem, TestCourse.RIGHT);
    course.add(learner, "learner", "A");
    long ofSectionB = TestCourse.solve(course.add("learner", "B"), problem, TestCourse.RIGHT);
    List<Long> all = List.of(ofSectionB, whileAway, counted, beforeJoining);

    Map.of(
            teacher,
            List.of(ofSectionB, counted),
            course.add("assistant", ""),
            List.of(ofSectionB, counted),
            course.add("assistant", "A"),
            List.of(counted),
            owners.add("assistant", ""),
            List.<Long>of(),
            owners.teacher(),
            all)
        .forEach(
            (viewer, known) -> {
              assertThat(
                      all.stream()
                          .filter(
                              id ->
                                  viewer.get("/api/v1/submissions/" + id + "/source").status()
                                      == 200))
                  .isEqualTo(known);
              assertThat(
                      viewer.get("/api/v1/submissions?problem=" + problem).json().findValues("id"))
                  .map(JsonNode::asLong)
                  .isEqualTo(known);
            });
    assertThat(
            teacher
                .get("/api/v1/submissions?verdict=WA&user=" + learner.name())
                .json()
                .findValues("id"))
        .map(JsonNode::asLong)
        .containsExactly(counted);
    assertThat(TestCourse.score(learner, week).toString())
        .contains("\"score\":0.0", "\"attempts\":1");
    assertThat(teacher.judged(counted).path("message").asText()).isEmpty();
    assertThat(owners.teacher().judged(counted).path("message").asText()).contains("600");
    teacher.post("/admin/submissions/" + counted + "/rejudge").expect(403);
    server.query("update submission set verdict = 'JE' where id = " + counted + " returning id");
    teacher.post("/admin/submissions/" + counted + "/rejudge").expect(303);
    teacher
        .get(
            course.page()
                + "/assignments/week/scores/"
                + TestCourse.accountOf(learner)
                + "/"
                + problem
                + "?submission="
                + beforeJoining)
        .expect(404);
  }

  @Test
  void aTeacherReachesNoOtherCoursesProblem() {
    var other = TestCourse.create(admin);
    String theirs = other.ownProblem();
    String own = course.ownProblem();
    Supplier<Multipart> upload =
        () -> new Multipart().file("package", "a.zip", TestPackages.doubling().bytes());

    assertThat(teacher.get("/admin").text())
        .contains(own)
        .doesNotContain(theirs, "battlefield", "/admin/users");
    Client.newLearner(server).get("/problems/" + own).expect(404);
    teacher.get("/api/v1/problems/" + theirs + "/package").problem(404);
    for (String slug : List.of(theirs, "battlefield")) {
      assertThat(
              teacher
                  .post(
                      "/api/v1/problems",
                      upload.get().field("slug", slug).field("course", course.slug()))
                  .problem(403))
          .contains(slug);
    }
    assertThat(
            teacher
                .post("/api/v1/problems", upload.get().field("slug", Client.unique("a")))
                .problem(403))
        .contains("course");
    assertThat(
            teacher.putJson(course.api() + "/assignments/a", TestCourse.terms(theirs)).problem(400))
        .contains(theirs);

    var second = TestCourse.create(admin, teacher);
    teacher
        .post("/api/v1/problems", upload.get().field("slug", own).field("course", second.slug()))
        .problem(409);
    teacher.post("/api/v1/problems", upload.get().field("slug", own)).expect(202);
    teacher.settled(own, 2);

    // What an admin has put there may stay, and still belongs to the other course.
    admin.putJson(course.api() + "/assignments/a", TestCourse.terms(theirs)).expect(201);
    course.assign("a", TestCourse.terms(theirs, "battlefield", own));
    teacher.get("/api/v1/problems/" + theirs + "/package").problem(403);
    assertThat(
            teacher
                .post(
                    "/admin/problems/" + own,
                    new Multipart().field("action", "delete").field("confirmed", own))
                .expect(409)
                .text())
        .contains("An assignment has");

    String copy = Client.unique("copy");
    teacher
        .post("/admin/problems/" + own, new Multipart().field("action", "copy").field("slug", copy))
        .expect(303);
    assertThat(teacher.get(course.page() + "/problems").text()).contains(copy);
  }
}
