package dev.simpan.server;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries every route as a visitor, the author of a submission, another learner and an admin. */
class RoutePermissionsIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final Client AUTHOR = Client.newLearner(SERVER);
  private static final Client OTHER = Client.newLearner(SERVER);
  private static final Map<String, String> VALUES = values();

  @Test
  void theTableHasEveryRoute() throws IOException {
    assertThat(Routes.table())
        .extracting(Routes.Row::route)
        .containsExactlyInAnyOrderElementsOf(Routes.methods().keySet());
  }

  @ParameterizedTest
  @MethodSource("dev.simpan.server.Routes#table")
  void eachRoleGetsItsAnswer(Routes.Row row) {
    String[] route = row.route().split(" ");
    String path =
        Pattern.compile("\\{(\\w+)}")
            .matcher(route[1].replace("/runs/{id}", "/runs/{run}"))
            .replaceAll(found -> VALUES.get(found.group(1)));
    var statuses = new ArrayList<Integer>();
    for (Client client : List.of(Client.visitor(SERVER), AUTHOR, OTHER, ADMIN)) {
      // Signing out would end the sign-in that the other rows need.
      boolean signsOut = client.headers().containsKey("Cookie") && path.contains("signout");
      Client asking = signsOut ? Client.newLearner(SERVER) : client;
      Reply reply = send(asking, route[0], path, Routes.methods().get(row.route()));
      statuses.add(reply.header("Location").startsWith("/signin") ? 401 : reply.status());
    }
    assertThat(statuses).as(row.route()).isEqualTo(row.statuses());
  }

  /** With an empty body of the type that the route takes. */
  private static Reply send(Client client, String method, String path, Method route) {
    Consumes consumes =
        Optional.ofNullable(route.getAnnotation(Consumes.class))
            .orElse(route.getDeclaringClass().getAnnotation(Consumes.class));
    return switch (method.equals("POST") && consumes != null ? consumes.value()[0] : "") {
      case MediaType.MULTIPART_FORM_DATA -> client.post(path, new Multipart());
      case MediaType.APPLICATION_JSON -> client.postJson(path, Map.of());
      case MediaType.APPLICATION_FORM_URLENCODED -> client.postForm(path, Map.of());
      default -> client.send(method, path, null, BodyPublishers.noBody());
    };
  }

  private static Map<String, String> values() {
    var files = Doubling.files();
    files.put("statement/picture.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    String slug = Doubling.create(ADMIN, files).slug();
    long id = AUTHOR.submit(slug, Doubling.WRONG_FROM_100);
    AUTHOR.judged(id);
    // The newest account is there to have its password reset.
    Client.newLearner(SERVER);
    return Map.ofEntries(
        Map.entry("slug", slug),
        Map.entry("id", Long.toString(id)),
        Map.entry("run", Long.toString(AUTHOR.run(slug, Doubling.RIGHT, "1"))),
        Map.entry("user", SERVER.query("select max(id) from account").get(0)),
        Map.entry("token", "0"),
        Map.entry("number", "1"),
        Map.entry("revision", "1"),
        Map.entry("side", "in"),
        Map.entry("code", "ko"),
        Map.entry("action", "signup"),
        Map.entry("name", "picture.svg"));
  }
}
