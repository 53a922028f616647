package dev.simpan.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** Loads pages with a fraction of the CPU time of {@link Client}, which the server then has. */
final class PageLoads {
  static {
    // Each learner keeps a connection, as a browser does.
    System.setProperty("http.maxConnections", "2000");
  }

  private PageLoads() {}

  /** It fails unless the status is 200. */
  static String load(Client who, String path) {
    try {
      var connection =
          (HttpURLConnection) URI.create(who.server().url(path)).toURL().openConnection();
      connection.setInstanceFollowRedirects(false);
      who.headers().forEach(connection::setRequestProperty);
      assertThat(connection.getResponseCode()).isEqualTo(200);
      try (var body = connection.getInputStream()) {
        return new String(body.readAllBytes(), UTF_8);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
