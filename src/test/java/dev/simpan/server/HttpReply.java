package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.database.PlainJson;
import java.net.http.HttpResponse;

/** What the server answered. */
public record HttpReply(HttpResponse<byte[]> response) {
  public int status() {
    return response.statusCode();
  }

  public String text() {
    return new String(response.body(), UTF_8);
  }

  public JsonNode json() {
    return PlainJson.read(text(), JsonNode.class);
  }

  public String header(String name) {
    return response.headers().firstValue(name).orElse("");
  }

  public HttpReply expect(int status) {
    assertThat(status())
        .as("%s %s, which answered:%n%s", response.request().method(), response.uri(), text())
        .isEqualTo(status);
    return this;
  }

  /** The detail of an RFC 9457 problem with this status. */
  public String problem(int status) {
    expect(status);
    assertThat(header("Content-Type")).startsWith("application/problem+json");
    assertThat(json().path("status").asInt()).isEqualTo(status);
    return json().path("detail").asText();
  }
}
