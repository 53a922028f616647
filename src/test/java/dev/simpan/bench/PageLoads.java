package dev.simpan.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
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
      var connection = open(who, path);
      assertThat(connection.getResponseCode()).isEqualTo(200);
      try (var body = connection.getInputStream()) {
        return new String(body.readAllBytes(), UTF_8);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives where the answer leads. */
  static String post(Client who, String path, Multipart form) {
    try {
      var connection = open(who, path);
      connection.setRequestProperty("Content-Type", Multipart.TYPE);
      connection.setDoOutput(true);
      connection.getOutputStream().write(form.bytes());
      assertThat(connection.getResponseCode()).isEqualTo(303);
      connection.getInputStream().close();
      return connection.getHeaderField("Location");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static HttpURLConnection open(Client who, String path) throws IOException {
    var connection =
        (HttpURLConnection) URI.create(who.server().url(path)).toURL().openConnection();
    connection.setInstanceFollowRedirects(false);
    who.headers().forEach(connection::setRequestProperty);
    return connection;
  }
}
