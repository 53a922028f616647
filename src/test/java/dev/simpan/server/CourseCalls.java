package dev.simpan.server;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@link ValidCalls} of the routes of courses. */
final class CourseCalls {
  private final TestCourse course;
  private final Client author;
  private final Client classmate;
  private final String problem;
  private final Map<String, Object> values;

  /** The two learners are in the course, and the problem is in its assignment. */
  CourseCalls(TestCourse course, Client author, Client classmate, String problem) {
    this.course = course;
    this.author = author;
    this.classmate = classmate;
    this.problem = problem;
    values =
        Map.of(
            "course",
            course.slug(),
            "assignment",
            "week",
            "problem",
            problem,
            "username",
            author.name(),
            "user",
            TestCourse.accountOf(author));
  }

  Function<Client, HttpReply> of(String route) {
    String template = route.split(" ")[1];
    String method = route.split(" ")[0];
    String name =
        method
            + " "
            + template
                .replace("/courses/{course}", "/C")
                .replace("/C/assignments/{assignment}", "/A");
    String path = ValidCalls.fill(template, values, setUp(name));
    return switch (name) {
      case "POST /api/v1/courses" ->
          who -> who.postJson(path, Map.of("slug", Client.unique("c"), "title", "A"));
      case "PUT /api/v1/C/members/{username}" ->
          json(path, Map.of("role", "learner", "section", "A"));
      case "PUT /api/v1/A" -> json(path, TestCourse.terms(problem));
      case "PUT /api/v1/A/extensions/{username}" ->
          json(path, Map.of("dueAt", "2999-01-01T00:00:00Z"));
      case "PUT /api/v1/A/scores/{username}/{problem}" ->
          json(path, Map.of("score", 1, "reason", "A"));
      case "PUT /api/v1/A/final" -> json(path, Map.of("final", false));
      case "POST /courses", "POST /C/copy", "POST /C/settings" ->
          form(
              path,
              Map.of(
                  "slug", Client.unique("c"), "title", "A", "zone", "UTC", "start", "2030-01-07"));
      case "POST /C/archive", "POST /C/members/links", "POST /A/final" -> form(path, Map.of());
      case "POST /C/members" ->
          form(path, Map.of("username", author.name(), "role", "learner", "section", "A"));
      case "POST /C/members/remove" ->
          form(path, Map.of("username", course.add("learner", "").name()));
      case "POST /A/extensions" ->
          form(path, Map.of("username", author.name(), "dueAt", "2999-01-01T00:00"));
      case "POST /C/roster", "POST /C/roster/import" -> who -> who.post(path, ValidCalls.roster());
      case "GET /C/roster/slips", "GET /C/roster/passwords.csv" ->
          who ->
              who.get(
                  path
                      + who.post(course.page() + "/roster/import", ValidCalls.roster())
                          .header("Location")
                          .replaceFirst("[^?]*", ""));
      case "POST /C/new-assignment", "POST /A/edit" -> who -> who.post(path, terms());
      case "POST /A/scores/{user}/{problem}" ->
          who ->
              who.post(
                  path,
                  new Multipart().field("action", "comment").field("line", 1).field("text", "A"));
      case "GET /A/scores/events",
          "GET /A/questions/events",
          "GET /A/proctor/events",
          "GET /A/scoreboard/events",
          "GET /bulletin/events" ->
          who -> who.open(path);
      case "POST /api/v1/A/questions" -> who -> who.postJson(path, Map.of("text", "Why?"));
      case "PUT /api/v1/A/questions/{id}" -> json(path, Map.of("text", "So."));
      case "POST /A/questions", "POST /A/questions/{id}" ->
          who -> who.post(path, new Multipart().field("text", "So.").field("audience", "all"));
      case "POST /A/time" -> form(path, Map.of("minutes", "1"));
      case "POST /A/release", "POST /A/scoreboard/reveal" -> form(path, Map.of());
      case "PUT /problems/{slug}/draft" ->
          who ->
              who.putJson(
                  path,
                  Map.of(
                      "account",
                      who.name().isEmpty() ? 0 : Long.parseLong(TestCourse.accountOf(who)),
                      "code",
                      "a"));
      default -> who -> who.send(method, path, null, BodyPublishers.noBody());
    };
  }

  /** Gives the parameters of a route that needs something of its own to act on. */
  private Map<String, Object> setUp(String name) {
    return switch (name) {
      case "DELETE /api/v1/C/members/{username}" ->
          Map.of("username", course.add("learner", "").name());
      case "DELETE /api/v1/A", "POST /A/delete", "POST /A/edit" -> {
        course.assign("spare", TestCourse.terms());
        yield Map.of("assignment", "spare");
      }
      case "POST /C/members/{user}/password" -> {
        course.teacher().post(course.page() + "/roster/import", ValidCalls.roster()).expect(303);
        yield Map.of(
            "user",
            author
                .server()
                .query("select max(id) from account where roster_course_id is not null")
                .get(0));
      }
      case "GET /A/similarity/{first}/{second}" -> {
        Map<String, Object> pair =
            Map.of(
                "first",
                TestCourse.solve(author, problem, TestCourse.ROUNDABOUT),
                "second",
                TestCourse.solve(classmate, problem, TestCourse.ROUNDABOUT));
        course.teacher().get(course.api() + "/assignments/week/similarity?wait=60").expect(200);
        yield pair;
      }
      case "PUT /api/v1/A/questions/{id}",
          "GET /A/questions/{id}",
          "POST /A/questions/{id}",
          "POST /bulletin/read/{id}" -> {
        String questions = course.api() + "/assignments/week/questions";
        long id =
            author
                .postJson(questions, Map.of("text", "Why?"))
                .expect(201)
                .json()
                .path("id")
                .asLong();
        course.teacher().putJson(questions + "/" + id, Map.of("text", "So.")).expect(200);
        yield Map.of("id", id);
      }
      case "GET /A/proctor",
          "GET /A/proctor/events",
          "POST /A/time",
          "POST /A/release",
          "GET /api/v1/A/scoreboard",
          "GET /A/scoreboard",
          "GET /A/scoreboard/events",
          "GET /A/scoreboard.csv" -> {
        course.assign("cup", TestCourse.terms("contest", Map.of()));
        yield Map.of("assignment", "cup");
      }
      case "POST /A/scoreboard/reveal" -> {
        String past = Instant.now().minusSeconds(60).toString();
        course.assign(
            "ended", TestCourse.terms("contest", Map.of("dueAt", past, "freezeAt", past)));
        yield Map.of("assignment", "ended");
      }
      case "PUT /problems/{slug}/draft" -> {
        var other = TestCourse.create(course.admin());
        Stream.of(author, classmate).forEach(learner -> other.add(learner, "learner", ""));
        String own = other.ownProblem();
        other.assign("exam", TestCourse.terms("exam", Map.of("lockdown", false), own));
        yield Map.of("slug", own);
      }
      case "GET /join/{code}", "POST /join/{code}" -> {
        var other = TestCourse.create(course.admin());
        other.teacher().postForm(other.page() + "/members/links", Map.of()).expect(303);
        yield Map.of("code", other.joinLink().replace("/join/", ""));
      }
      default -> Map.of();
    };
  }

  private static Multipart terms() {
    return new Multipart()
        .field("title", "A")
        .field("opensAt", "2030-01-07T09:00")
        .field("dueAt", "2030-01-14T09:00")
        .field("counts", "best");
  }

  private static Function<Client, HttpReply> json(String path, Object body) {
    return who -> who.putJson(path, body);
  }

  private static Function<Client, HttpReply> form(String path, Map<String, String> fields) {
    return who -> who.postForm(path, fields);
  }
}
