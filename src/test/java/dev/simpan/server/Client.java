package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.database.PlainJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;

/** One person, over HTTP: with a token for the API, and a cookie for the pages. */
public record Client(TestServer server, String name, Map<String, String> headers) {
  public static final String PASSWORD = "a long enough password";

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Client visitor(TestServer server) {
    return new Client(server, "", Map.of());
  }

  public static Client admin(TestServer server) {
    return signIn(server, "admin", TestServer.ADMIN_PASSWORD);
  }

  public static Client newLearner(TestServer server) {
    String name = unique("learner");
    visitor(server).postJson("/api/v1/users", credentials(name, PASSWORD)).expect(201);
    return signIn(server, name, PASSWORD);
  }

  public static Client signIn(TestServer server, String name, String password) {
    var visitor = visitor(server);
    var token = visitor.postJson("/api/v1/tokens", credentials(name, password)).expect(201).json();
    var page = visitor.postForm("/signin", credentials(name, password)).expect(303);
    return new Client(
        server,
        name,
        Map.of(
            "Authorization",
            "Bearer " + token.path("token").asText(),
            "Cookie",
            page.header("Set-Cookie").split(";")[0]));
  }

  public static Map<String, String> credentials(String name, String password) {
    return Map.of("username", name, "password", password);
  }

  public static String unique(String prefix) {
    return prefix + "-" + UUID.randomUUID().toString().substring(0, 8);
  }

  public Client withHeader(String header, String value) {
    var more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(server, name, more);
  }

  public HttpReply get(String path) {
    return send("GET", path, null, BodyPublishers.noBody());
  }

  public HttpReply post(String path) {
    return send("POST", path, null, BodyPublishers.noBody());
  }

  public HttpReply post(String path, Multipart form) {
    return send("POST", path, Multipart.TYPE, BodyPublishers.ofByteArray(form.bytes()));
  }

  public HttpReply postJson(String path, Object body) {
    return send("POST", path, "application/json", BodyPublishers.ofString(PlainJson.write(body)));
  }

  public HttpReply putJson(String path, Object body) {
    return send("PUT", path, "application/json", BodyPublishers.ofString(PlainJson.write(body)));
  }

  public HttpReply delete(String path) {
    return send("DELETE", path, null, BodyPublishers.noBody());
  }

  /** The status of an event stream that does not end by itself. */
  public HttpReply open(String path) {
    var request = HttpRequest.newBuilder(URI.create(server.url(path)));
    headers.forEach(request::header);
    return new HttpReply(
        HTTP.sendAsync(
                request.build(),
                head ->
                    HttpResponse.BodySubscribers.mapping(
                        HttpResponse.BodySubscribers.ofInputStream(), Client::drop))
            .join());
  }

  public EventReader events(String path) {
    var request = HttpRequest.newBuilder(URI.create(server.url(path)));
    headers.forEach(request::header);
    return new EventReader(
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream()).join());
  }

  private static byte[] drop(InputStream body) {
    try (body) {
      return new byte[0];
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Switches what learners get of a problem. */
  public JsonNode setAccess(String slug, Map<String, Boolean> switches) {
    return putJson("/api/v1/problems/" + slug + "/access", switches).expect(200).json();
  }

  public HttpReply postForm(String path, Map<String, String> fields) {
    String body =
        fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    return send("POST", path, "application/x-www-form-urlencoded", BodyPublishers.ofString(body));
  }

  public HttpReply send(String method, String path, String type, BodyPublisher body) {
    var request =
        HttpRequest.newBuilder(URI.create(server.url(path)))
            .method(method, body)
            .timeout(Duration.ofMinutes(10));
    headers.forEach(request::header);
    if (type != null) {
      request.header("Content-Type", type);
    }
    var reply =
        new HttpReply(
            HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).join());
    if (path.startsWith("/api/") && server.runsTodaysCode() && !method.equals("HEAD")) {
      ApiDescription.check(reply);
    }
    return reply;
  }

  /** Submits Java, and gives the submission's id. */
  public long submit(String slug, String source) {
    return submit(slug, "Main.java", source);
  }

  public long submit(String slug, String fileName, String source) {
    var form = new Multipart().file("source", fileName, source);
    return post("/api/v1/problems/" + slug + "/submissions", form)
        .expect(202)
        .json()
        .path("id")
        .asLong();
  }

  /** Starts Java on an input, and gives the run's id. */
  public long run(String slug, String source, String input) {
    var form = new Multipart().file("source", "Main.java", source).file("input", "in.txt", input);
    return post("/api/v1/problems/" + slug + "/runs", form).expect(202).json().path("id").asLong();
  }

  /** The submission, once it is done. */
  public JsonNode judged(long id) {
    JsonNode submission = get("/api/v1/submissions/" + id + "?wait=60").expect(200).json();
    assertThat(submission.path("status").asText()).isEqualTo("done");
    return submission;
  }

  /** Waits until a worker has taken the submission. */
  public void awaitBegun(long id) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(20))
        .until(
            () ->
                !get("/api/v1/submissions/" + id).json().path("status").asText().equals("queued"));
  }

  /** Once its search has ended. */
  public JsonNode explanation(long id) {
    return Awaitility.await()
        .atMost(Duration.ofMinutes(3))
        .until(
            () -> get("/api/v1/submissions/" + id + "/explanation?wait=30").json(),
            reply -> !reply.path("status").asText().equals("searching"));
  }

  public String verdict(long id) {
    return judged(id).path("verdict").asText();
  }

  /** The revision, once its check and its preview have ended. */
  public JsonNode settled(String slug, int revision) {
    JsonNode found =
        get("/api/v1/problems/" + slug + "/revisions/" + revision + "?wait=60").expect(200).json();
    assertThat(found.path("status").asText()).isNotEqualTo("checking");
    return found;
  }

  public HttpReply publish(String slug, int revision) {
    return post("/api/v1/problems/" + slug + "/revisions/" + revision + "/publish");
  }
}
