package dev.simpan.bench;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.util.List;
import java.util.Map;

/**
 * Many learners at once, written into the database, since hashing their passwords takes minutes.
 */
final class SeededLearners {
  private SeededLearners() {}

  static List<Client> create(TestServer server, int count) {
    String cookie = Client.admin(server).headers().get("Cookie").split("=")[0];
    return server
        .query(
            """
            with made as (
              insert into account (username, password_hash, admin)
              select 'learner' || n, '', false from generate_series(1, %d) n returning id, username
            ), tokens as (
              insert into token (account_id, kind, hash)
              select id, kind, encode(sha256((kind || username)::bytea), 'hex')
              from made, unnest(array['API', 'BROWSER']) kind
            )
            select username from made
            """
                .formatted(count))
        .stream()
        .map(
            name ->
                new Client(
                    server,
                    name,
                    Map.of(
                        "Authorization",
                        "Bearer API" + name,
                        "Cookie",
                        cookie + "=BROWSER" + name)))
        .toList();
  }
}
