package dev.simpan.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes a valid call of every route as each of the people whom {@code routes.txt} names. */
class RoutePermissionsIT {
  private static final ValidCalls CALLS = new ValidCalls(TestServer.searching());

  @Test
  void theTableHasEveryRouteAndEachSucceedsForSomeone() throws IOException {
    assertThat(Routes.table())
        .allMatch(row -> row.statuses().stream().anyMatch(status -> status < 400))
        .allMatch(
            row ->
                row.statuses().stream()
                    .allMatch(status -> status < 400 || Set.of(401, 403, 404).contains(status)))
        .extracting(Routes.Row::route)
        .containsExactlyInAnyOrderElementsOf(Routes.methods().keySet());
  }

  @ParameterizedTest
  @MethodSource("dev.simpan.server.Routes#table")
  void eachRoleGetsItsAnswer(Routes.Row row) {
    Function<Client, HttpReply> call = null;
    var statuses = new ArrayList<Integer>();
    for (Client client : CALLS.people()) {
      call = call == null ? CALLS.of(row.route()) : call;
      HttpReply reply = call.apply(client);
      // What it has acted on may be used up.
      call =
          reply.status() < 400
                  && !row.route().startsWith("GET")
                  && !reply.header("Location").startsWith("/signin")
              ? null
              : call;
      statuses.add(reply.header("Location").startsWith("/signin") ? 401 : reply.status());
    }
    assertThat(statuses).as(row.route()).isEqualTo(row.statuses());
  }
}
