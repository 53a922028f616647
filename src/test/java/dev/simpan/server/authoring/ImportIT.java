package dev.simpan.server.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.foreign.ForeignPackages;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uploads of other judges' packages, and of several problems at once. */
class ImportIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private final String prefix = Client.unique("set");

  @Test
  void theReplyNamesEachProblemOfAFile() {
    JsonNode begun =
        send("/api/v1/problems", "set.xml", ForeignPackages.fps("", "").getBytes(UTF_8))
            .expect(202)
            .json();

    assertThat(begun.path("problems").findValuesAsText("slug"))
        .containsExactly(prefix + "-1", prefix + "-2");
    assertThat(begun.path("slug").asText()).isEqualTo(prefix + "-1");
    assertThat(ADMIN.settled(prefix + "-2", 1).path("status").asText()).isEqualTo("draft");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko"})
  void oneButtonPublishesTheSoundOnesAndABadOneStopsNoOther(String language) {
    var files = new HashMap<String, String>();
    ForeignPackages.hydro("").forEach((name, text) -> files.put("P1/" + name, text));
    ForeignPackages.hydro("type: objective").forEach((name, text) -> files.put("P2/" + name, text));
    files.putAll(Map.of("두 배/1.in", "1\n", "두 배/main.py", TestPackages.RIGHT));
    files.put(
        "doubtful.xml", ForeignPackages.fps("<solution language=\"Python\">print(0)</solution>"));
    String page =
        send("/admin/import", "week 1.zip", Doubling.zip(files)).expect(303).header("Location");

    try (var browser = new Browser(SERVER, language)) {
      browser.open("/signin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.open(page);
      browser.find("#results:not(:has(progress))");
      browser.awaitText("#imported", "objective");
      browser.look("import-results-" + language);
      browser.click("#publish-all");
      browser.usePhone();
      browser.look("import-results-on-a-phone-" + language);
      browser.useDesktop();
      browser.open("/admin/import");
      browser.look("import-" + language);
      assertThat(browser.consoleErrors()).isEmpty();
    }
    assertThat(
            SERVER.query(
                "select slug from problem where slug like '"
                    + prefix
                    + "%' and published_id is not null order by id"))
        .containsExactly(prefix + "-p1", prefix + "-4");
    assertThat(ADMIN.get("/api/v1/problems/" + prefix + "-4").json().path("title").asText())
        .isEqualTo("두 배");
  }

  @Test
  void testlibIsGivenOnceAndAnExportCanBeInTheLegacyForm(@TempDir Path work) throws IOException {
    SERVER.query("update installation set testlib = null returning id");
    byte[] zip =
        Files.readAllBytes(ForeignPackages.polygon().without("files/testlib.h").zipIn(work));
    send("/api/v1/problems", "a.zip", zip).expect(202);
    assertThat(ADMIN.settled(prefix, 1).path("errors").toString())
        .contains("testlib.h", "import page");

    ADMIN.post("/admin/testlib", new Multipart().file("header", "testlib.h", "<html>")).expect(400);
    ADMIN
        .post(
            "/admin/testlib", new Multipart().file("header", "testlib.h", ForeignPackages.TESTLIB))
        .expect(303);
    send("/api/v1/problems", "a.zip", zip).expect(202);
    assertThat(ADMIN.settled(prefix, 2).path("examples").findValuesAsText("score"))
        .containsExactly("100.0", "40.0");
    ADMIN.publish(prefix, 2).expect(200);

    String export = "/api/v1/problems/" + prefix + "/package?format=";
    ADMIN.get(export + "polygon").problem(400);
    try (var legacy =
        new ZipFile(
            Files.write(
                    work.resolve("legacy.zip"),
                    ADMIN.get(export + "legacy").expect(200).response().body())
                .toFile())) {
      assertThat(legacy.stream().map(ZipEntry::getName))
          .contains("problem.yaml", "data/testdata.yaml");
    }
  }

  @Test
  void aCheckerBegunInTheEditorIsNotCalledAsTheImportedOneWas() {
    send(
            "/api/v1/problems",
            "a.xml",
            ForeignPackages.fps("<spj language=\"C\">int main() { return 0; }</spj>")
                .getBytes(UTF_8))
        .expect(202);
    ADMIN.settled(prefix, 1);
    ADMIN.publish(prefix, 1).expect(200);
    var problem = new Doubling(ADMIN, prefix);

    for (String action :
        List.of("remove-file:output_validator/checker.c", "begin-checker:python")) {
      ADMIN
          .post(problem.page() + "/edit/comparing", new Multipart().field("action", action))
          .expect(303);
    }
    ADMIN
        .publish(prefix, problem.change("/edit/publish", new Multipart().field("action", "submit")))
        .expect(200);

    assertThat(ADMIN.verdict(ADMIN.submit(prefix, "a.py", TestPackages.RIGHT))).isEqualTo("AC");
    assertThat(ADMIN.verdict(ADMIN.submit(prefix, "a.py", "print(0)"))).isEqualTo("WA");
  }

  private HttpReply send(String path, String fileName, byte[] content) {
    return ADMIN.post(
        path, new Multipart().field("slug", prefix).file("package", fileName, content));
  }
}
