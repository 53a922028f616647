package dev.simpan.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Calls a server's API. It follows no redirect, so a token reaches no other server. */
record ApiClient(HttpClient http, ServerUrl server, UiLanguage uiLanguage, String token) {
  static final String TOKEN_REFUSED = "client.token-refused";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration CONNECT_PATIENCE = Duration.ofSeconds(10);
  private static final Duration ANSWER_PATIENCE = Duration.ofSeconds(60);
  private static final int NO_CONTENT = 204;
  private static final int UNAUTHORIZED = 401;
  private static final Set<Integer> PASSING = Set.of(502, 503, 504);

  static ApiClient open(ServerUrl server, UiLanguage uiLanguage) {
    var http =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_PATIENCE)
            .build();
    return new ApiClient(http, server, uiLanguage, "");
  }

  ApiClient withToken(String secret) throws ClientException {
    if (!secret.strip().matches("[!-~]+")) {
      throw new ClientException(TOKEN_REFUSED, server.base());
    }
    return new ApiClient(http, server, uiLanguage, secret.strip());
  }

  JsonNode get(String path) throws ClientException, InterruptedException {
    return send(HttpRequest.newBuilder(server.api(path)));
  }

  JsonNode post(String path, Map<String, String> fields)
      throws ClientException, IOException, InterruptedException {
    return post(path, "application/json", JSON.writeValueAsBytes(fields));
  }

  /** Sends the source as it is on disk, since the server knows its encoding best. */
  JsonNode postSource(String path, String fileName, byte[] source, String language)
      throws ClientException, InterruptedException {
    String boundary = UUID.randomUUID().toString();
    String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
    String quotable = fileName.replaceAll("[\"\\\\\\p{Cc}]", "_");
    var body = new ByteArrayOutputStream();
    body.writeBytes((part + "\"language\"\r\n\r\n" + language + "\r\n").getBytes(UTF_8));
    body.writeBytes((part + "\"source\"; filename=\"" + quotable + "\"\r\n\r\n").getBytes(UTF_8));
    body.writeBytes(source);
    body.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
    return post(path, "multipart/form-data; boundary=" + boundary, body.toByteArray());
  }

  private JsonNode post(String path, String type, byte[] body)
      throws ClientException, InterruptedException {
    return send(
        HttpRequest.newBuilder(server.api(path))
            .header("Content-Type", type)
            .POST(BodyPublishers.ofByteArray(body)));
  }

  private JsonNode send(HttpRequest.Builder request) throws ClientException, InterruptedException {
    request.timeout(ANSWER_PATIENCE).header("Accept-Language", uiLanguage.code());
    if (!token.isEmpty()) {
      request.header("Authorization", "Bearer " + token);
    }
    try {
      return read(http.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8)));
    } catch (IOException e) {
      String cause = e instanceof ConnectException ? "" : e.toString();
      throw new ClientException(
          Message.of("client.unreachable", server.base(), cause), /* passing= */ true);
    }
  }

  private JsonNode read(HttpResponse<String> response) throws ClientException {
    int status = response.statusCode();
    JsonNode body = parse(response.body());
    if (status == NO_CONTENT || (status / 100 == 2 && body.isObject())) {
      return body;
    }
    if (status == UNAUTHORIZED && !token.isEmpty()) {
      throw new ClientException(TOKEN_REFUSED, server.base());
    }
    Optional<String> moved = response.headers().firstValue("Location");
    if (moved.isPresent()) {
      throw new ClientException("client.moved", server.base(), moved.get());
    }
    Message reason =
        body.hasNonNull("detail")
            ? Message.verbatim(body.get("detail").asText())
            : Message.of("client.not-simpan", server.base(), status);
    throw new ClientException(reason, PASSING.contains(status));
  }

  private static JsonNode parse(String body) {
    try {
      return JSON.readTree(body);
    } catch (JacksonException e) {
      return JSON.missingNode();
    }
  }

  @Override
  public String toString() {
    return "ApiClient[" + server.base() + "]";
  }
}
