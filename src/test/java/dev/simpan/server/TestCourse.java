package dev.simpan.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** A course with one teacher, who is no admin. */
public record TestCourse(Client admin, Client teacher, String slug) {
  public static final String RIGHT = TestPackages.RIGHT;
  public static final String WRONG = "print(7)\n";

  /** Long enough to be compared, and right. */
  public static final String ROUNDABOUT =
      """
      def twice(number):
          parts = [number] * 2
          total = 0
          while parts:
              total += parts.pop()
          return total

      def main():
          values = [int(word) for word in input().split()]
          if len(values) != 1 or values[0] < 0:
              raise ValueError(values)
          print(twice(values[0]))

      main()
      """;

  public static TestCourse create(Client admin) {
    return create(admin, Client.newLearner(admin.server()));
  }

  public static TestCourse create(Client admin, Client teacher) {
    var course = new TestCourse(admin, teacher, Client.unique("course"));
    admin
        .postJson(
            "/api/v1/courses",
            Map.of("slug", course.slug, "title", "Algorithms", "timeZone", "Asia/Seoul"))
        .expect(201);
    admin
        .putJson(course.api() + "/members/" + teacher.name(), Map.of("role", "teacher"))
        .expect(200);
    return course;
  }

  public String page() {
    return "/courses/" + slug;
  }

  public String api() {
    return "/api/v1" + page();
  }

  public Client add(String role, String section) {
    return add(Client.newLearner(admin.server()), role, section);
  }

  public Client add(Client person, String role, String section) {
    teacher
        .putJson(api() + "/members/" + person.name(), Map.of("role", role, "section", section))
        .expect(200);
    return person;
  }

  /** The teacher imports and publishes a problem that doubles a number. Gives its slug. */
  public String ownProblem() {
    return ownProblem(TestPackages.doubling());
  }

  public String ownProblem(TestZip files) {
    String problem = Client.unique("own");
    var form =
        new Multipart()
            .field("slug", problem)
            .field("course", slug)
            .file("package", "a.zip", files.bytes());
    teacher.post("/api/v1/problems", form).expect(202);
    assertThat(teacher.settled(problem, 1).path("errors")).isEmpty();
    teacher.publish(problem, 1).expect(200);
    return problem;
  }

  /** Homework that has been open for a day and stays so for another, with 100 points for each. */
  public static Map<String, Object> terms(String... problems) {
    var terms = new HashMap<String, Object>(Map.of("title", "Week 1", "kind", "homework"));
    terms.put("opensAt", Instant.now().minus(Duration.ofDays(1)).toString());
    terms.put("dueAt", Instant.now().plus(Duration.ofDays(1)).toString());
    terms.put(
        "problems",
        Stream.of(problems).map(problem -> Map.of("slug", problem, "points", 100)).toList());
    return terms;
  }

  /** The same as an exam or a contest, with other fields as well. */
  public static Map<String, Object> terms(String kind, Map<String, ?> fields, String... problems) {
    Map<String, Object> terms = terms(problems);
    terms.putAll(Map.of("kind", kind, "title", "Midterm"));
    terms.putAll(fields);
    return terms;
  }

  /** So many seconds from now, as the API takes it. */
  public static String in(long seconds) {
    return Instant.now().plusSeconds(seconds).toString();
  }

  /** Makes or replaces it, and gives its route. */
  public String assign(String assignment, Map<String, Object> terms) {
    String route = api() + "/assignments/" + assignment;
    HttpReply reply = teacher.putJson(route, terms);
    assertThat(reply.status()).as(reply.text()).isIn(200, 201);
    return route;
  }

  /** Submits Python, waits for the verdict, and gives the id. */
  public static long solve(Client learner, String problem, String source) {
    long id = learner.submit(problem, "a.py", source);
    learner.judged(id);
    return id;
  }

  /** A learner's score on the first problem, as they get it. */
  public static JsonNode score(Client learner, String assignment) {
    return learner.get(assignment + "/scores").expect(200).json().at("/items/0/problems/0");
  }

  public static String accountOf(Client person) {
    return person
        .server()
        .query("select id from account where username = '" + person.name() + "'")
        .get(0);
  }

  /** The path of one that has been made. */
  public String joinLink() {
    return "/join/"
        + admin
            .server()
            .query(
                "select code from join_link join course on id = course_id where slug = '"
                    + slug
                    + "'")
            .get(0);
  }

  /** Its first page, as plain text. */
  public String history() {
    return Jsoup.parse(teacher.get(page() + "/history").expect(200).text()).select("main").text();
  }
}
