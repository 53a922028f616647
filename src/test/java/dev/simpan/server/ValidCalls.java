package dev.simpan.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Largest;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.foreign.ForeignPackages;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A call of each route that succeeds for whoever is allowed to make it. */
final class ValidCalls {
  private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

  private final TestServer server;
  private final Client admin;
  private final Client author;
  private final Client other;
  private final Client assistant;
  private final Client stranger;
  private final TestCourse course;
  private final CourseCalls courseCalls;
  private final Doubling problem;
  private final Map<String, Object> values = new HashMap<>();

  ValidCalls(TestServer server) {
    this.server = server;
    admin = Client.admin(server);
    course = TestCourse.create(admin);
    author = course.add("learner", "A");
    other = course.add("learner", "A");
    assistant = course.add("assistant", "A");
    stranger = TestCourse.create(admin).teacher();
    var files = Doubling.files();
    files.put("statement/picture.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    problem = owned(files);
    course.assign("week", TestCourse.terms(problem.slug()));
    courseCalls = new CourseCalls(course, author, other, problem.slug());
    long id = author.submit(problem.slug(), Doubling.solution("0"));
    assertThat(author.get("/api/v1/submissions/" + id + "/explanation?wait=60").text())
        .contains("\"found\"");
    values.putAll(
        Map.of(
            "slug",
            problem.slug(),
            "id",
            id,
            "run",
            author.run(problem.slug(), Doubling.RIGHT, "1")));
    values.putAll(Map.of("number", 1, "revision", 1, "side", "in", "code", "ko", "token", 0));
    values.putAll(Map.of("action", "signup", "name", "picture.svg", "user", newAccount()));
    values.putAll(Map.of("tab", "statement", "panel", "preview-en"));
  }

  List<Client> people() {
    return List.of(
        Client.visitor(server), author, other, assistant, stranger, course.teacher(), admin);
  }

  /** A public problem that belongs to the course. */
  private Doubling owned(Map<String, String> files) {
    String slug = course.ownProblem(TestZip.of(files));
    admin.setAccess(slug, Map.of("visible", true));
    return new Doubling(admin, slug);
  }

  /** Sets up what the route acts on. A call that succeeds may use that up. */
  Function<Client, HttpReply> of(String route) {
    if (Stream.of("/courses", "/join/", "/bulletin/", "/draft").anyMatch(route::contains)) {
      return courseCalls.of(route);
    }
    String template = route.split(" ")[1].replace("/runs/{id}", "/runs/{run}");
    String path = fill(template, Map.of());
    return switch (route) {
      case "POST /api/v1/users" -> who -> who.postJson(path, newCredentials());
      case "POST /{action}" -> who -> who.postForm(path, newCredentials());
      case "POST /api/v1/tokens" ->
          who -> who.postJson(path, Client.credentials(other.name(), Client.PASSWORD));
      case "POST /api/v1/signout", "POST /signout", "POST /signout/everywhere" ->
          who -> standIn(who).post(path);
      case "POST /account/password" ->
          who ->
              standIn(who)
                  .postForm(
                      path,
                      Map.of(
                          "current",
                          Client.PASSWORD,
                          "password",
                          "12345678",
                          "repeated",
                          "12345678"));
      case "POST /account/name", "POST /account/tokens", "POST /admin/address" ->
          form(path, Map.of());
      case "POST /text" ->
          who -> who.send("POST", path, "application/octet-stream", BodyPublishers.ofString("a"));
      case "POST /api/v1/problems/{slug}/submissions",
          "POST /api/v1/problems/{slug}/runs",
          "POST /problems/{slug}",
          "POST /problems/{slug}/runs" ->
          multipart(path, new Multipart().file("source", "a.py", "print(").field("input", "1"));
      case "PUT /api/v1/problems/{slug}/access" ->
          who -> who.putJson(path, Map.of("visible", true));
      case "POST /api/v1/problems/{slug}/revisions" ->
          multipart(path, new Multipart().file("files", "a.in", "9\n"));
      case "POST /api/v1/problems", "POST /admin/import" ->
          multipart(
              path,
              inCourse()
                  .file("package", Client.unique("a") + ".zip", TestPackages.doubling().bytes()));
      case "PUT /api/v1/problems/{slug}/input-format" -> {
        String plain = fill(template, Map.of("slug", owned(Largest.files()).slug()));
        yield who -> who.putJson(plain, Map.of("text", Largest.FORMAT));
      }
      case "POST /admin/new" -> multipart(path, inCourse().field("title", "A"));
      case "POST /admin/problems/{slug}/edit/{tab}" -> multipart(path, new Multipart());
      case "POST /admin/compose" -> multipart(path, written());
      case "POST /admin/problems/{slug}" ->
          multipart(path, new Multipart().field("action", "show"));
      case "POST /admin/problems/{slug}/statement/{code}" ->
          multipart(
              path,
              new Multipart().field("publications", 1).field("title", "A").field("markdown", "B"));
      case "POST /admin/problems/{slug}/revisions/{number}/again",
          "POST /admin/problems/{slug}/revisions/{number}/reopen",
          "POST /admin/problems/{slug}/revisions/{number}/discard" -> {
        String draft = fill(template, Map.of("number", problem.upload(Map.of("a.in", "8\n"))));
        yield who -> who.post(draft);
      }
      default -> ofAdmins(route, template, path);
    };
  }

  private Function<Client, HttpReply> ofAdmins(String route, String template, String path) {
    return switch (route) {
      case "POST /admin/testlib" ->
          multipart(path, new Multipart().file("header", "testlib.h", ForeignPackages.TESTLIB));
      case "GET /admin/imports/{id}",
          "GET /admin/imports/{id}/events",
          "POST /admin/imports/{id}/publish" -> {
        var several =
            Map.of("a/1.in", "1", "a/a.py", "print(1)", "b/1.in", "1", "b/b.py", "print(1)");
        String batch =
            admin
                .post(
                    "/admin/import",
                    inCourse().file("package", Client.unique("a") + ".zip", Doubling.zip(several)))
                .expect(303)
                .header("Location");
        String own = fill(template, Map.of("id", batch.substring(batch.lastIndexOf('/') + 1)));
        yield who -> who.send(route.split(" ")[0], own, null, BodyPublishers.noBody());
      }
      case "POST /admin/admission" -> form(path, Map.of("mode", "OPEN"));
      case "POST /admin/users/{user}" -> form(path, Map.of("displayName", "A"));
      case "POST /admin/users/{user}/standing" -> form(path, Map.of("change", "ENABLE"));
      case "GET /admin/users/{user}/confirm" -> who -> who.get(path + "?action=RESET");
      case "POST /admin/users/{user}/delete" -> {
        String id = newAccount();
        String name = server.query("select username from account where id = " + id).get(0);
        yield form(fill(template, Map.of("user", id)), Map.of("username", name));
      }
      case "POST /admin/roster", "POST /admin/roster/import" -> multipart(path, roster());
      case "GET /admin/roster/slips", "GET /admin/roster/passwords.csv" -> {
        String slips = admin.post("/admin/roster/import", roster()).expect(303).header("Location");
        yield who -> who.get(path + slips.substring(slips.indexOf('?')));
      }
      default -> who -> who.send(route.split(" ")[0], path, null, BodyPublishers.noBody());
    };
  }

  private Multipart inCourse() {
    return new Multipart().field("course", course.slug());
  }

  private String fill(String template, Map<String, Object> own) {
    return fill(template, values, own);
  }

  static String fill(String template, Map<String, Object> values, Map<String, Object> own) {
    return PARAMETER
        .matcher(template)
        .replaceAll(
            found -> own.getOrDefault(found.group(1), values.get(found.group(1))).toString());
  }

  /** For a call that ends a sign-in, which the other calls need. */
  private Client standIn(Client person) {
    if (person.name().isEmpty()) {
      return person;
    }
    Client standIn = Client.newLearner(server);
    if (person.equals(admin)) {
      server.query(
          "update account set admin = true where username = '%s' returning id"
              .formatted(standIn.name()));
    }
    return standIn;
  }

  private String newAccount() {
    return server
        .query("select id from account where username = '" + Client.newLearner(server).name() + "'")
        .get(0);
  }

  private static Map<String, String> newCredentials() {
    return Client.credentials(Client.unique("new"), Client.PASSWORD);
  }

  static Multipart roster() {
    return new Multipart().field("text", "Username,Name\n" + Client.unique("pupil") + ",김민준\n");
  }

  private static Multipart written() {
    var form = new Multipart().field("slug", Client.unique("written")).field("language", "python");
    Map.of("title", "A", "markdown", "B", "solution", "print(1)", "sample", "1")
        .forEach(form::field);
    Map.of("timeMs", 1000, "memoryMiB", 256, "outputMiB", 8).forEach(form::field);
    return form;
  }

  private static Function<Client, HttpReply> form(String path, Map<String, String> fields) {
    return who -> who.postForm(path, fields);
  }

  private static Function<Client, HttpReply> multipart(String path, Multipart form) {
    return who -> who.post(path, form);
  }
}
