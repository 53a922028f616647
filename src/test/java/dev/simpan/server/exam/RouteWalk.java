package dev.simpan.server.exam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.Routes;
import dev.simpan.server.TestCourse;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.QueryParam;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Calls every route that the server has, with each value that its parameters could have in one
 * exam. It fails on a route with a parameter that it has no value for, or a body that it cannot
 * make.
 */
final class RouteWalk {
  /** These choose a page or a notice, and nothing that could be secret. */
  private static final Set<String> HARMLESS =
      Set.of(
          "action",
          "cursor",
          "deleted",
          "difficulty",
          "done",
          "earlier",
          "edition",
          "examples",
          "format",
          "handout",
          "item",
          "kind",
          "next",
          "page",
          "part",
          "problems",
          "progress",
          "rejudged",
          "revision",
          "saved",
          "section",
          "series",
          "shown",
          "slips",
          "students",
          "tag",
          "tests",
          "to",
          "unsolved",
          "verdict",
          "verdicts");

  private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");
  private static final String JSON = "application/json";

  private final Map<String, List<String>> values;
  private final String program;

  /** The program is what it submits and runs. */
  RouteWalk(Map<String, List<String>> values, String program) {
    this.values = values;
    this.program = program;
  }

  /** All that a person is sent, by call. It ends by signing them out. */
  Map<String, String> as(Client who) {
    var replies = new LinkedHashMap<String, String>();
    for (Routes.Row row : inOrder()) {
      // What no learner may use is refused before its parameters are looked at.
      for (String path :
          paths(row.route()).stream().limit(isForLearners(row) ? Long.MAX_VALUE : 1).toList()) {
        replies.put(row.route().split(" ")[0] + " " + path, call(who, row, path));
      }
    }
    return replies;
  }

  private static List<Routes.Row> inOrder() {
    try {
      assertThat(Routes.table())
          .extracting(Routes.Row::route)
          .containsAll(Routes.methods().keySet());
      return Routes.table().stream()
          .sorted(Comparator.comparing(row -> row.route().contains("signout")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> paths(String route) {
    String template =
        route
            .split(" ")[1]
            .replace("/runs/{id}", "/runs/{run}")
            .replaceFirst("(questions|read)/\\{id}", "$1/{question}");
    List<String> paths = List.of(template);
    for (var name : PARAMETER.matcher(template).results().toList()) {
      paths =
          paths.stream()
              .flatMap(
                  path ->
                      valuesOf(name.group(1), route)
                          .map(value -> path.replace(name.group(), value)))
              .toList();
    }
    List<String> queries =
        Stream.of(Routes.methods().get(route).getParameters())
            .flatMap(parameter -> Stream.ofNullable(parameter.getAnnotation(QueryParam.class)))
            .map(QueryParam::value)
            .filter(name -> !HARMLESS.contains(name))
            .flatMap(name -> valuesOf(name, route).map(value -> "?" + name + "=" + value))
            .toList();
    return paths.stream()
        .flatMap(path -> Stream.concat(Stream.of(""), queries.stream()).map(query -> path + query))
        .toList();
  }

  private Stream<String> valuesOf(String name, String route) {
    assertThat(values).as("values for %s", route).containsKey(name);
    return values.get(name).stream();
  }

  private String call(Client who, Routes.Row row, String path) {
    String method = row.route().split(" ")[0];
    if (path.contains("/events")) {
      try (var events = who.events(path)) {
        assertThat(events.status()).as(path).isLessThan(500);
        return events.next();
      }
    }
    Consumes consumes = Routes.methods().get(row.route()).getAnnotation(Consumes.class);
    String type = consumes == null ? null : consumes.value()[0];

    HttpReply reply =
        type != null && isForLearners(row)
            ? withBody(who, row.route(), path)
            : who.send(method, path, type, BodyPublishers.ofString(JSON.equals(type) ? "{}" : ""));
    assertThat(reply.status()).as("%s %s", method, path).isLessThan(500);
    return reply.response().headers().map() + reply.text() + outcome(who, path, reply);
  }

  private HttpReply withBody(Client who, String route, String path) {
    return switch (route
        .replace("/api/v1", "")
        .replace("/courses/{course}/assignments/{assignment}", "/A")) {
      case "POST /problems/{slug}/submissions",
          "POST /problems/{slug}",
          "POST /problems/{slug}/runs" ->
          who.post(
              path,
              new Multipart()
                  .file("source", "a.py", program)
                  .field("on", "input")
                  .field("input", "2\n"));
      case "PUT /problems/{slug}/draft" ->
          who.putJson(path, Map.of("account", accountOf(who), "code", program));
      case "POST /A/questions" ->
          path.startsWith("/api/")
              ? who.postJson(path, Map.of("text", " "))
              : who.post(path, new Multipart().field("text", " "));
      case "POST /text" ->
          who.send("POST", path, "application/octet-stream", BodyPublishers.ofString("a"));
      case "POST /users", "POST /tokens" -> who.postJson(path, Client.credentials("", ""));
      case "POST /{action}",
          "POST /account/name",
          "POST /account/password",
          "POST /account/tokens" ->
          who.postForm(path, Map.of());
      default -> throw new AssertionError("The walk has no body for " + route);
    };
  }

  /** What a submission or a run comes to, once it has been judged. */
  private static String outcome(Client who, String path, HttpReply reply) {
    String location = reply.header("Location");
    if (reply.status() != 202 && !location.matches(".*(/submissions/|\\?run=)\\d+")) {
      return "";
    }
    String id =
        reply.status() == 202
            ? reply.json().path("id").asText()
            : location.replaceFirst(".*\\D", "");
    String result = "/api/v1/" + (path.endsWith("/runs") ? "runs/" : "submissions/") + id;
    return who.get(result + "?wait=60").expect(200).text()
        + (location.isEmpty() ? "" : who.get(location).expect(200).text());
  }

  private static boolean isForLearners(Routes.Row row) {
    return row.statuses().get(1) < 400;
  }

  private static long accountOf(Client who) {
    return who.name().isEmpty() ? 0 : Long.parseLong(TestCourse.accountOf(who));
  }
}
