package dev.simpan.server.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class CourseIT {
  private final TestServer server = TestServer.shared();
  private final Client admin = Client.admin(server);
  private final TestCourse course = TestCourse.create(admin);
  private final Client teacher = course.teacher();

  @Test
  void aTeachersRosterChangesOnlyTheAccountsThatItMade() {
    Client stranger = Client.newLearner(server);
    Client assistant = course.add("assistant", "");
    String pupil = Client.unique("pupil");
    String roster =
        "Username,Name,Section\n"
            + Stream.of(pupil, stranger.name(), assistant.name(), "admin")
                .map(name -> name + ",김민준,2반\n")
                .collect(Collectors.joining());
    assertThat(importRoster(course, roster)).containsOnlyKeys(pupil);
    Client own = Client.signIn(server, pupil, importRoster(course, roster).get(pupil));

    assertThat(members(course))
        .containsExactlyInAnyOrder(
            teacher.name() + " teacher",
            assistant.name() + " assistant",
            pupil + " learner 2반 김민준",
            stranger.name() + " learner 2반 김민준");
    assertThat(stranger.get("/api/v1/me").expect(200).json().path("displayName").asText())
        .isEmpty();
    reset(course, stranger).expect(403);

    var other = TestCourse.create(admin);
    String namesake = "Username,Name\n" + pupil + ",Another\n";
    assertThat(importRoster(other, namesake)).isEmpty();
    assertThat(members(other)).hasSize(1);
    other
        .teacher()
        .post(
            other.page() + "/roster/import",
            new Multipart().field("text", namesake).field("otherNames", "yes"))
        .expect(303);
    reset(other, own).expect(403);
    assertThat(own.get("/api/v1/me").expect(200).json().path("displayName").asText())
        .isEqualTo("김민준");

    other.add(own, "assistant", "");
    reset(course, own).expect(403);
    assertThat(importRoster(course, roster)).isEmpty();
    other.add(own, "learner", "");
    String shown = teacher.get(reset(course, own).expect(303).header("Location")).text();
    own.get("/api/v1/me").expect(401);
    Client.signIn(server, pupil, Jsoup.parse(shown).select("#password code").text());
  }

  @Test
  void aLinkAddsALearnerToItsSectionUntilItIsRevoked() {
    Client learner = Client.newLearner(server);
    Stream.of("1반", "2반")
        .forEach(
            section ->
                teacher
                    .postForm(course.page() + "/members/links", Map.of("section", section))
                    .expect(303));
    List<String> codes =
        Jsoup.parse(teacher.get(course.page() + "/members").text())
            .select("[name=revoke]")
            .eachAttr("value");

    assertThat(learner.get("/").text()).doesNotContain("/courses");
    learner.get(course.page()).expect(404);
    for (Client person : List.of(learner, teacher)) {
      codes.forEach(code -> person.post("/join/" + code).expect(303));
    }
    assertThat(members(course))
        .containsExactlyInAnyOrder(teacher.name() + " teacher", learner.name() + " learner 1반");
    assertThat(learner.get("/api/v1/courses").json().findValuesAsText("slug"))
        .containsExactly(course.slug());

    teacher.postForm(course.page() + "/members/links", Map.of("revoke", codes.get(0))).expect(303);
    Client.newLearner(server).post("/join/" + codes.get(0)).expect(404);
    assertThat(teacher.delete(course.api() + "/members/" + teacher.name()).problem(409))
        .contains("only teacher");
    assertThat(course.history())
        .contains(learner.name() + " Added " + learner.name() + ". Role: Learner. Section: 1반.");
  }

  @Test
  void aCopyMovesEveryTimeByWholeDaysAndAnArchivedCourseChangesNoMore() {
    teacher
        .postForm(course.page() + "/settings", Map.of("title", "Spring", "zone", "europe/berlin"))
        .expect(303);
    Client learner = course.add("learner", "A");
    String problem = course.ownProblem();
    var terms = TestCourse.terms(problem);
    terms.putAll(
        Map.of(
            "opensAt",
            "2020-03-02T09:00:00+01:00",
            "dueAt",
            "2020-03-09T23:59:00+01:00",
            "description",
            "Read"));
    terms.putAll(
        Map.of(
            "lateUntil",
            "2020-03-10T23:59:00+01:00",
            "sections",
            Map.of("A", Map.of("dueAt", "2020-03-11T12:00:00+01:00"))));
    String week = course.assign("week", terms);
    teacher.postForm(course.page() + "/archive", Map.of("archived", "true")).expect(303);

    assertThat(teacher.putJson(week, terms).problem(409)).contains("archived");
    assertThat(teacher.get(week).json().path("final").asBoolean()).isTrue();
    assertThat(learner.get("/").text()).doesNotContain(course.page());
    learner.get(course.page() + "/assignments/week").expect(200);

    var next = new TestCourse(admin, teacher, Client.unique("autumn"));
    var form = new HashMap<>(Map.of("slug", next.slug(), "title", "Autumn", "start", "2020-09-31"));
    assertThat(teacher.postForm(course.page() + "/copy", form).expect(400).text())
        .contains("is no date");
    form.put("start", "2020-09-07");
    teacher.postForm(course.page() + "/copy", form).expect(303);

    assertThat(teacher.get(next.api() + "/assignments/week").text())
        .contains(
            "2020-09-07T07:00:00Z",
            "2020-09-14T21:59:00Z",
            "2020-09-15T21:59:00Z",
            "2020-09-16T10:00:00Z",
            problem,
            "Read");
    assertThat(members(next)).containsExactly(teacher.name() + " teacher");
    next.add("teacher", "").get("/admin/problems/" + problem).expect(200);
  }

  /** Asks for new passwords wherever it may. Gives those on the slips, by username. */
  private static Map<String, String> importRoster(TestCourse course, String roster) {
    var form = new Multipart().field("text", roster).field("renew", "yes").field("reclaim", "yes");
    String slips =
        course
            .teacher()
            .post(course.page() + "/roster/import", form)
            .expect(303)
            .header("Location");
    return Jsoup.parse(course.teacher().get(slips).text()).select(".slips li").stream()
        .collect(
            Collectors.toMap(
                slip -> slip.select("code").first().text(),
                slip -> slip.select(".password").text()));
  }

  private static HttpReply reset(TestCourse course, Client learner) {
    return course
        .teacher()
        .post(course.page() + "/members/" + TestCourse.accountOf(learner) + "/password");
  }

  private static List<String> members(TestCourse course) {
    return course
        .teacher()
        .get(course.api() + "/members")
        .json()
        .path("items")
        .valueStream()
        .map(
            member ->
                Stream.of("username", "role", "section", "name")
                    .map(field -> member.path(field).asText())
                    .collect(Collectors.joining(" "))
                    .strip())
        .toList();
  }
}
