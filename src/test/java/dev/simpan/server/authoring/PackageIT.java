package dev.simpan.server.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final Client LEARNER = Client.newLearner(SERVER);

  private final String slug = Client.unique("package");

  @Test
  void anExportHasTheEditsAndImportsToTheSameVerdicts() {
    var original = Doubling.create(ADMIN);
    ADMIN.publish(original.slug(), original.upload(Map.of("big.in", "500\n"))).expect(200);
    var edit =
        new Multipart().field("action", "save").field("publications", 2).field("title", "Twice");
    int edited = original.change("/statement/en", edit.field("markdown", "Edited."));
    ADMIN.publish(original.slug(), edited).expect(200);

    var export = ADMIN.get("/api/v1/problems/" + original.slug() + "/package").expect(200);
    assertThat(importPackage(export.response().body()).path("errors")).isEmpty();
    LEARNER.get("/api/v1/problems/" + slug).problem(404);
    ADMIN.publish(slug, 1).expect(200);

    assertThat(LEARNER.get("/problems/" + slug).text()).contains("Twice", "Edited.");
    JsonNode wrong = LEARNER.judged(LEARNER.submit(slug, Doubling.WRONG_FROM_100));
    assertThat(wrong.path("tests").findValuesAsText("verdict"))
        .containsExactly("AC", "AC", "AC", "WA");
  }

  @Test
  void theSameSlugIsANewRevisionWithItsExamplesJudged() {
    importPackage(Doubling.zip(Doubling.files()));
    ADMIN.publish(slug, 1).expect(200);
    long id = LEARNER.submit(slug, Doubling.WRONG_FROM_100);
    LEARNER.judged(id);

    var files = Doubling.files();
    files.put("data/secret/big.in", "500\n");
    files.put("submissions/wrong_answer/Right.java", Doubling.RIGHT);
    JsonNode revision = importPackage(Doubling.zip(files));
    assertThat(revision.path("revision").asInt()).isEqualTo(2);
    assertThat(revision.at("/changes/0/submission").asLong()).isEqualTo(id);
    assertThat(ADMIN.get("/admin/problems/" + slug + "/revisions/2").text())
        .containsSubsequence(
            "accepted/Main.java", "As expected", "wrong_answer/Right.java", "Not as expected");
  }

  @Test
  void aBrokenPackageListsEveryCauseAndMakesNoProblem() {
    var files = Doubling.files();
    files.put("data/secret/a.in", "5000\n");
    files.put("data/secret/b.in", "x\n");
    JsonNode revision = importPackage(Doubling.zip(files));
    assertThat(revision.path("status").asText()).isEqualTo("rejected");
    assertThat(revision.path("errors").findValuesAsText("file"))
        .containsExactly("data/secret/a.in", "data/secret/b.in");
    assertThat(importPackage("not a zip".getBytes(UTF_8)).path("errors")).isNotEmpty();
    assertThat(ADMIN.get("/api/v1/problems").text()).doesNotContain(slug);
    assertThat(ADMIN.get("/admin").text()).doesNotContain(slug);
    ADMIN.get("/admin/problems/" + slug).expect(200);
  }

  /** A problem with no engine, whose solution prints as many MiB as its input says. */
  private static Map<String, String> printing() {
    return new HashMap<>(
        Map.of(
            "problem.yaml", "name: Print\nlimits: {time_limit: 5, memory: 256, output: 1}\n",
            "statement/problem.en.md", "Print.\n",
            "submissions/accepted/print.py", "print('x' * (int(input()) << 20))\n",
            "data/sample/1.in", "0\n",
            "data/sample/1.ans", "\n"));
  }

  @Test
  void theReferenceRunsUnderTheLimitsInForce() {
    var problem = Doubling.create(ADMIN, printing());
    var limits =
        new Multipart()
            .field("action", "limits")
            .field("publications", 1)
            .field("timeMs", 5000)
            .field("memoryMiB", 256);
    ADMIN.publish(problem.slug(), problem.change("", limits.field("outputMiB", 4))).expect(200);
    int added = problem.upload(Map.of("large.in", "2\n"));
    assertThat(ADMIN.settled(problem.slug(), added).path("errors")).isEmpty();
    long run = LEARNER.run(problem.slug(), Doubling.RIGHT, "2\n");
    assertThat(LEARNER.get("/api/v1/runs/" + run + "?wait=30").json().path("verdict").asText())
        .isEqualTo("WA");
  }

  @Test
  void aPreviewWarnsOfWhatItDropsAndRefusesWhatIsTooLarge() {
    String editor = Doubling.create(ADMIN, printing()).page() + "/statement/en";
    Function<String, Multipart> form =
        text ->
            new Multipart().field("publications", 1).field("title", "T").field("markdown", text);
    assertThat(ADMIN.post(editor, form.apply("![](https://x.example/a.png)")).expect(200).text())
        .contains("does not lie beside the statement");
    String table = "|a".repeat(1100) + "\n" + "|-".repeat(1100) + "\n" + "|typed\n".repeat(1100);
    assertThat(ADMIN.post(editor, form.apply(table).field("action", "save")).expect(413).text())
        .contains("50000 cells", "|typed");
  }

  @Test
  @Tag("full")
  void formulasThatKatexDoesNotKnowAreTypesetAndCentredCodeKeepsItsLeftEdge() {
    var files = printing();
    files.remove("statement/problem.en.md");
    files.put(
        "statement/problem.en.tex",
        """
        With $x \\mbox{ odd}$ and $\\cases{1 & a \\cr 2 & b}$, see Figure \\ref{grid}.
        \\begin{eqnarray*} a &=& b \\\\ &=& c \\end{eqnarray*}
        \\begin{figure}
        \\begin{verbatim}
        #..##
        #
        \\end{verbatim}
        \\caption{A grid}\\label{grid}\\end{figure}
        """);
    files.put(
        "statement/problem.ko.md",
        """
        $x \\mbox{ 홀수} \\label{x}$이면 **"예"**를, 아니면 <답>과 \\(2 * y\\)를 출력한다.
        $$\\begin{eqnarray*} a &=& b \\\\ &=& c \\end{eqnarray*}$$

        <center><pre>#..##
        #</pre></center>
        """);
    String page = "/problems/" + Doubling.create(ADMIN, files).slug();
    for (String language : List.of("en", "ko")) {
      try (var browser = new Browser(SERVER, language)) {
        browser.open(page);
        browser.find(".statement .katex-display");
        assertThat(
                browser.script("return document.querySelectorAll('.math > [class^=katex]').length"))
            .isEqualTo(3L);
        assertThat(browser.find(".statement pre").getCssValue("text-align")).isEqualTo("left");
        browser.look("statement-" + language);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"../up", "Upper", "두배", "a b"})
  void aBadSlugIsRefused(String bad) {
    var form = new Multipart().field("slug", bad).file("package", "p.zip", "");
    assertThat(ADMIN.post("/api/v1/problems", form).problem(400)).contains("slug");
  }

  @Test
  void aProblemIsWrittenInTheBrowser(@TempDir Path folder) throws IOException {
    try (var browser = new Browser(SERVER, "ko")) {
      browser.open("/admin/compose");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.paste("[name=title]", "두 배");
      browser.paste("[name=slug]", slug);
      browser.paste("[name=markdown]", "정수 $n$을 읽고 $2n$을 출력하세요.");
      browser.click("[name=language] [value=python]");
      browser.paste("[name=solution]", "print(2 * int(input())");
      browser.paste("[name=sample]", "21");
      String hidden = Files.writeString(folder.resolve("1.in"), "500\n").toString();
      browser.find("[name=files]").sendKeys(hidden);
      browser.look("admin-compose");
      browser.click("main .primary");

      browser.find("#errors");
      browser.look("admin-rejected");
      browser.open("/admin/compose?slug=" + slug + "&revision=1");
      browser.find("[name=solution]").sendKeys(")");
      browser.find("[name=files]").sendKeys(hidden);
      browser.click("main .primary");
      browser.find(".statement .katex");
      browser.look("admin-composed");
      browser.click("#publish");
      browser.find("h1 .good");
      browser.open("/admin/import");
      browser.look("admin-import");
      assertThat(browser.consoleErrors()).isEmpty();
    }
    assertThat(LEARNER.get("/api/v1/problems/" + slug).json().at("/samples/0/answer").asText())
        .isEqualTo("42\n");
    assertThat(LEARNER.verdict(LEARNER.submit(slug, Doubling.WRONG_FROM_100))).isEqualTo("WA");
  }

  @Test
  void aHugeSampleIsCutInTheApiAndWholeAsADownload() {
    String input = "1\n".repeat(1_500_000);
    var files = Doubling.files();
    files.keySet().removeIf(path -> !path.matches("problem.yaml|statement/.*"));
    files.putAll(
        Map.of(
            "data/sample/1.in",
            input,
            "data/sample/1.ans",
            "2\n",
            "data/secret/1.in",
            "1\n",
            "data/secret/1.ans",
            "2\n"));
    importPackage(Doubling.zip(files));
    ADMIN.publish(slug, 1).expect(200);
    JsonNode sample = LEARNER.get("/api/v1/problems/" + slug).json().at("/samples/0");
    assertThat(sample.path("cut").asBoolean()).isTrue();
    assertThat(sample.path("input").asText().length()).isBetween(1_000_000, input.length() - 1);
    assertThat(LEARNER.get("/problems/" + slug + "/samples/1.in").text().equals(input)).isTrue();
  }

  /** The test server's heap is 256 MiB, as the launcher's is. */
  @Test
  @Tag("full")
  void aTestOf200MebibytesIsJudged() throws IOException {
    String count =
        "import sys\nprint(sum(map(len, iter(lambda: sys.stdin.buffer.read(1 << 20), b''))))\n";
    var files =
        Map.of(
            "problem.yaml",
            "name: Count\nlimits: {time_limit: 10}\nproblem_format_version: 2025-09\n",
            "statement/problem.en.md",
            "Count the bytes.\n",
            "submissions/accepted/count.py",
            count,
            "data/secret/large.in",
            ("x".repeat(1023) + "\n").repeat(200 * 1024),
            "data/secret/large.ans",
            (200 << 20) + "\n");
    assertThat(importPackage(Doubling.zip(files)).path("errors")).isEmpty();
    ADMIN.publish(slug, 1).expect(200);
    var form = new Multipart().file("source", "count.py", count);
    long id =
        LEARNER.post("/api/v1/problems/" + slug + "/submissions", form).json().path("id").asLong();
    assertThat(LEARNER.verdict(id)).isEqualTo("AC");
  }

  private JsonNode importPackage(byte[] zip) {
    var form = new Multipart().field("slug", slug).file("package", "package.zip", zip);
    JsonNode begun = ADMIN.post("/api/v1/problems", form).expect(202).json();
    assertThat(begun.path("slug").asText()).isEqualTo(slug);
    return ADMIN.settled(slug, begun.path("revision").asInt());
  }
}
