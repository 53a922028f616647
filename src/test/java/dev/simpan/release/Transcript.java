package dev.simpan.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;

/** Sends the requests that were recorded from a release, and compares the replies with its own. */
final class Transcript {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern KEY = Pattern.compile("(?<![a-z])[a-z]+\\.[a-z0-9-]+");

  private final Release release;
  private final TestServer server;
  private final Map<String, Map<String, String>> people;
  private final List<String> messageKeys;

  Transcript(Release release, TestServer server) throws IOException {
    this.release = release;
    this.server = server;
    people = JSON.readValue(release.file("people.json").toFile(), new TypeReference<>() {});
    messageKeys =
        Files.readAllLines(release.file("lists/messages.txt")).stream()
            .map(line -> line.split(" ")[0])
            .toList();
  }

  /** Reports all the differences at once. */
  void replay(String name) throws IOException {
    var differences = new ArrayList<String>();
    for (JsonNode exchange : exchanges(name)) {
      differences.addAll(differences(exchange));
    }
    assertThat(differences).as("%s of %s", name, release).isEmpty();
  }

  /** Asks for each reply until it is right, since the work behind it takes time. */
  void await(String name) throws IOException {
    for (JsonNode exchange : exchanges(name)) {
      Awaitility.await()
          .pollInSameThread()
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(250))
          .atMost(Duration.ofMinutes(2))
          .untilAsserted(() -> assertThat(differences(exchange)).isEmpty());
    }
  }

  private List<JsonNode> exchanges(String name) throws IOException {
    List<JsonNode> exchanges =
        JSON.readerFor(JsonNode.class).<JsonNode>readValues(release.file(name).toFile()).readAll();
    assertThat(exchanges).isNotEmpty();
    return exchanges;
  }

  private List<String> differences(JsonNode exchange) throws IOException {
    HttpReply reply = send(exchange);
    var found = new ArrayList<String>();
    if (reply.status() != exchange.path("status").asInt()) {
      found.add("the status is " + reply.status() + ", and was " + exchange.path("status"));
    } else if (exchange.has("json")) {
      found.addAll(JsonComparison.losses(exchange.path("json"), reply.json()));
    } else if (exchange.has("text") && !exchange.path("text").asText().equals(reply.text())) {
      found.add("the text is " + reply.text() + ", and was " + exchange.path("text"));
    }
    for (JsonNode pattern : exchange.path("shows")) {
      if (!Pattern.compile(pattern.asText()).matcher(reply.text()).find()) {
        found.add("it does not show " + pattern);
      }
    }
    if (reply.header("Content-Type").matches("(text/html|application/json).*")) {
      KEY.matcher(reply.text())
          .results()
          .filter(word -> messageKeys.contains(word.group()))
          .forEach(key -> found.add("it shows the key " + key.group() + " in place of its text"));
    }
    String asked = exchange.path("request").asText() + " as " + exchange.path("as").asText();
    return found.stream().map(difference -> asked + ": " + difference + "\n").toList();
  }

  private HttpReply send(JsonNode exchange) throws IOException {
    String who = exchange.path("as").asText();
    var client = new Client(server, who, people.get(who));
    String[] request = exchange.path("request").asText().split(" ");
    if (request[0].equals("GET")) {
      return client.get(request[1]);
    }
    if (exchange.has("data")) {
      return client.postJson(request[1], exchange.path("data"));
    }
    return exchange.has("parts")
        ? client.post(request[1], form(exchange.path("parts")))
        : client.post(request[1]);
  }

  private Multipart form(JsonNode parts) throws IOException {
    var form = new Multipart();
    for (JsonNode part : parts) {
      String field = part.get(0).asText();
      String fileName = part.get(1).textValue();
      String text = part.get(2).textValue();
      if (fileName == null) {
        form.field(field, text);
      } else {
        form.file(
            field,
            fileName,
            text == null ? Files.readAllBytes(release.file(fileName)) : text.getBytes(UTF_8));
      }
    }
    return form;
  }
}
