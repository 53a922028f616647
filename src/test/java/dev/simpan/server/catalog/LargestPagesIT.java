package dev.simpan.server.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sixteen readers at once fetch the largest thing of each page, from a server's default heap. */
@Tag("full")
class LargestPagesIT {
  private static final int READERS = 16;

  /** Six bytes in a page, and two in JSON. */
  private static final String QUOTE = "\"";

  private static TestServer server;
  private static Client admin;

  @BeforeAll
  static void start(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("problems"));
    server = new TestServer().withRoot(root).with("SIMPAN_SEARCH_SECONDS", "10").start();
    admin = Client.admin(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void theMostTestsSubmissionsRevisionsAndProblems() throws IOException {
    var files = Doubling.files();
    files.keySet().removeIf(name -> name.matches("simpan.yaml|engine/.*"));
    files.putAll(Map.of("data/sample/1.ans", "2\n", "data/secret/two.ans", "4\n"));
    files.put("data/secret/three.ans", "6\n");
    var problem = Doubling.create(admin, files);
    String slug = problem.slug();
    long id = admin.submit(slug, Doubling.RIGHT);
    admin.judged(id);
    server.query(resource("years.sql").replace(":submission", Long.toString(id)));
    String revision = problem.page() + "/revisions/2";

    assertThat(read("/?page=800").text()).contains("Page 800 of 801");
    assertThat(read("/admin?page=2").text()).contains("copy-00201").doesNotContain("copy-00200");
    assertThat(read("/admin/submissions?problem=copy-19999").text())
        .contains("\"copy-19999\" selected")
        .doesNotContain("copy-19998");
    assertThat(read(problem.page() + "?tests=40").text())
        .contains("value=\"20000\"", "Add the test long")
        .doesNotContain("value=\"19500\"");
    assertThat(read(revision + "?verdicts=2&tests=40").text())
        .contains("Page 2 of 120", "Page 40 of 41", "60000");
    assertThat(read(revision + "/events").text()).contains("end");
    assertThat(read(problem.page() + "/revisions/3").text()).contains("&quot;&quot;");
    JsonNode json = read("/api/v1/problems/" + slug + "/revisions/2").json();
    assertThat(json.path("tests")).hasSize(20_000);
    assertThat(json.path("changes").findValuesAsText("submission"))
        .hasSize(60_000)
        .doesNotHaveDuplicates();
    assertThat(read("/api/v1/problems/" + slug).json().path("samples")).hasSize(2000);
    assertThat(read("/problems/" + slug).text()).contains("first 50 of 2000 samples");
    assertThat(read("/submissions/" + id).text()).contains("last 500", "<span>20000</span>");
    assertThat(read("/submissions/" + id + "/events").text()).contains("last 500");
    assertThat(read("/api/v1/submissions/" + id).json().path("tests")).hasSize(20_000);
    assertThat(read("/api/v1/problems/" + slug + "/package").response().body())
        .hasSizeGreaterThan(40_000 * 100);

    JsonNode oneMore = admin.settled(slug, problem.upload(Map.of("more.in", "999\n")));
    assertThat(oneMore.path("errors").toString()).contains("at most 20000 tests");
  }

  @Test
  void theLongestTextsReplaysFaultsAndCounterexamples() throws IOException {
    var problem = Doubling.create(admin, echoPackage());
    String slug = problem.slug();
    long id = admin.submit(slug, "class Main { public static void main(String[] a) {} }");
    String explanation = "/api/v1/submissions/" + id + "/explanation";
    assertThat(admin.get(explanation + "?wait=60").json().path("status").asText())
        .isEqualTo("found");
    await("/problems/" + slug, "<replay-player");
    await(problem.page() + "/mistakes", "rules that the most tests catch");

    assertThat(read("/problems/" + slug).text()).containsOnlyOnce("<replay-player");
    assertThat(read("/problems/" + slug + "/replays/events").text()).contains("replay-player");
    assertThat(read("/api/v1/problems/" + slug).text()).contains("\"cut\":true");
    assertThat(read("/problems/" + slug + "/samples/11.in").text()).hasSize(3_000_001);
    read(problem.page() + "/revisions/1");
    read(problem.page() + "/revisions/1/tests/11");
    read(problem.page() + "/statement/en");
    read(problem.page() + "/mistakes");
    assertThat(read(explanation).json().path("input").asText()).hasSize(500_000);
    assertThat(read("/submissions/" + id + "/explanation/input").text()).hasSize(500_000);
    assertThat(read("/submissions/" + id + "/explanation/events").text())
        .contains("Only the start");
    read("/submissions/" + id);

    var invalid = new TreeMap<String, String>();
    Stream.iterate(0, n -> n < 3000, n -> n + 1).forEach(n -> invalid.put(n + ".in", "bad" + n));
    var form =
        new Multipart().field("action", "upload").file("files", "bad.zip", Doubling.zip(invalid));
    assertThat(read(problem.page() + "/revisions/" + problem.change("", form)).text())
        .contains("Errors (3000)", "which are not listed");

    var typed = new Multipart().field("action", "type").field("name", "long");
    typed.field("input", QUOTE.repeat(2 << 20));
    assertThat(together(() -> admin.post(problem.page(), typed).expect(413)).text())
        .contains("at most 1 MiB");
  }

  private static Map<String, String> echoPackage() throws IOException {
    var files = new TreeMap<String, String>();
    files.put("problem.yaml", Doubling.files().get("problem.yaml"));
    files.put("simpan.yaml", "engine: echo.EchoEngine\ncomparison: lines\n");
    files.put("engine/EchoEngine.java", resource("EchoEngine.java"));
    files.put("statement/problem.en.md", "한" + QUOTE.repeat(140_000) + "a".repeat(800_000));
    for (int n = 10; n < 20; n++) {
      files.put("data/sample/" + n + ".in", "game " + n + "\n");
    }
    for (int n = 20; n < 24; n++) {
      files.put("data/sample/" + n + ".in", QUOTE.repeat(n == 20 ? 3_000_000 : 70_000 + n) + "\n");
    }
    files.put("data/secret/1.in", "secret\n");
    return files;
  }

  private static HttpReply read(String path) {
    return together(() -> admin.get(path).expect(200));
  }

  /** Gives one of the replies. */
  private static HttpReply together(Supplier<HttpReply> request) {
    var threads = Executors.newFixedThreadPool(READERS);
    try {
      var replies =
          Stream.generate(() -> CompletableFuture.supplyAsync(request, threads))
              .limit(READERS)
              .toList();
      replies.forEach(CompletableFuture::join);
      return replies.get(0).join();
    } finally {
      threads.shutdownNow();
      assertThat(server.output()).doesNotContain("OutOfMemoryError");
    }
  }

  private static void await(String path, String text) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> admin.get(path).expect(200).text().contains(text));
  }

  private static String resource(String name) throws IOException {
    return Files.readString(TestServer.ROOT.resolve("src/test/resources/largest").resolve(name));
  }
}
