package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.database.PlainJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.time.Duration;

/** An open stream of server-sent events, read one update at a time. */
public final class EventReader implements AutoCloseable {
  private final int status;
  private final InputStream body;
  private final BufferedReader lines;

  EventReader(HttpResponse<InputStream> response) {
    status = response.statusCode();
    body = response.body();
    lines = new BufferedReader(new InputStreamReader(body, UTF_8));
  }

  public int status() {
    return status;
  }

  /** The HTML of the next update, or all that is left of what is no stream or has ended. */
  public String next() {
    var passed = new StringBuilder();
    long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.startsWith("data: \"")) {
          return PlainJson.read(line.substring("data: ".length()), String.class);
        }
        assertThat(deadline - System.nanoTime()).as("time left for an update").isPositive();
        passed.append(line).append('\n');
      }
      return passed.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      body.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
