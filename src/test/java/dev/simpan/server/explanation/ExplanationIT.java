package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.cli.ClientJar;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.problems.Bundled;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ExplanationIT {
  private static final Path WRONG_RPG =
      TestServer.ROOT.resolve(
          "problems/rpg-extreme/submissions/wrong_answer/MonsterKeepsWounds.java");

  private final TestServer server = TestServer.searching();
  private final Client admin = Client.admin(server);

  private final Client learner = Client.newLearner(server);

  @Test
  void aSearchGoesFirstForAsLongAsItsPageIsOpen() {
    long id = learner.submit(Doubling.create(admin).slug(), Doubling.solution("n"));
    learner.explanation(id);
    String task = "queue_explanations where task_instance like '%:watched'";
    server.query(
        """
        with again as (update explanation set status = 'SEARCHING' where submission_id = %d returning id)
        insert into queue_explanations (task_name, task_instance, execution_time, picked, version, priority)
        select 'explain', id || ':watched', now() + interval '1 day', false, 1, -3 from again returning 1
        """
            .formatted(id));
    try {
      try (var page = learner.events("/submissions/" + id + "/explanation/events")) {
        page.next();
        learner.get("/api/v1/submissions/" + id + "/explanation?wait=0.1").expect(200);
        assertThat(server.query("select priority > 0 from " + task)).containsExactly("t");
      }
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> server.query("select priority from " + task).equals(List.of("-3")));
    } finally {
      server.query("delete from " + task + " returning 1");
    }
  }

  @Test
  void aLearnerIsShownACounterexampleItsReplayAndTheRule()
      throws IOException, InvalidInputException {
    try (var browser = new Browser(server, "en")) {
      browser.open("/signin");
      browser.enter(learner.name(), Client.PASSWORD);
      long id = learner.submit("rpg-extreme", Files.readString(WRONG_RPG));
      browser.open("/submissions/" + id);
      browser.find("#explanation [data-status=FOUND]");

      JsonNode found = explanation(learner, id);
      String input = found.path("input").asText();
      assertThat(input).hasSizeLessThan(200);
      assertThat(found.path("expected").asText())
          .isEqualTo(Bundled.RPG_EXTREME.solve(input))
          .isNotEqualTo(found.path("actual").asText());
      assertThat(browser.find(".counterexample pre").getDomProperty("textContent"))
          .isEqualTo(input);
      assertThat(browser.find(".sides mark").getText()).isNotEmpty();
      Client.newLearner(server).get("/api/v1/submissions/" + id + "/explanation").problem(404);

      assertThat(browser.find(".hint p").isDisplayed()).isFalse();
      browser.click(".hint summary");
      browser.awaitText(".hint p", found.at("/mistake/hint").asText());
      browser.click("replay-player [name=key]");
      browser.awaitText(".at-key-step .event", "RE");
      assertThat(browser.find(".board .tile").getCssValue("background-image"))
          .contains("tiles.svg#c");
      browser.look("explanation");

      browser.click("a[href^='/language/ko']");
      browser.awaitText("#explanation", "틀린 이유");
      browser.preferDark();
      browser.usePhone();
      browser.look("explanation-on-a-phone");

      browser.open("/problems/rpg-extreme");
      browser.find(".sample-replay summary").sendKeys(Keys.ENTER);
      browser.script("arguments[0].scrollIntoView({block: 'center'})", browser.find(".controls"));
      playsStepsAndSlides(browser);
      browser.look("sample-replay");
      assertThat(browser.consoleErrors()).isEmpty();
    }
  }

  @Test
  void theTerminalClientPrintsTheCounterexampleAndTheHint(@TempDir Path folder) throws IOException {
    String printed = new ClientJar(server, folder).as(learner).submit("rpg-extreme", WRONG_RPG, 1);

    long id = learner.get("/api/v1/submissions").json().at("/items/0/id").asLong();
    JsonNode found = explanation(learner, id);
    assertThat(printed)
        .containsSubsequence(
            "WA: Wrong answer",
            found.path("input").asText(),
            "Expected output",
            "Your output",
            "Hint: " + found.at("/mistake/hint").asText());
  }

  @Test
  @Tag("full")
  void aSearchLetsSubmissionsPassAndAdmitsThatItFoundNothing() throws IOException {
    String slug = Rail.publish(admin);
    long id = learner.submit(slug, Rail.RARELY_WRONG);
    assertThat(learner.verdict(id)).isEqualTo("WA");

    long next = learner.submit(slug, Rail.solution("1", "at + 1 / (n - n)"));
    assertThat(learner.verdict(next)).isEqualTo("RE");
    JsonNode meanwhile = learner.get("/api/v1/submissions/" + id + "/explanation").json();
    assertThat(meanwhile.path("status").asText()).isEqualTo("searching");

    JsonNode crash = explanation(learner, next);
    assertThat(crash.path("verdict").asText()).isEqualTo("RE");
    assertThat(crash.path("message").asText()).contains("ArithmeticException");
    assertThat(learner.get("/submissions/" + next).text()).contains("Go to line 9");

    JsonNode nothing = explanation(learner, id);
    assertThat(nothing.path("status").asText()).isEqualTo("none");
    assertThat(nothing.path("input").isNull()).isTrue();
    assertThat(learner.get("/submissions/" + id).text())
        .contains("No failing input was found")
        .doesNotContain(Rail.HIDDEN_INPUT);
  }

  @Test
  @Tag("full")
  void anAdminLearnsOfAWronglyAcceptedProgramAndClosesTheGap() throws IOException {
    String slug = Rail.publish(admin);
    long id = learner.submit(slug, Rail.WRAPS_AROUND);
    assertThat(learner.verdict(id)).isEqualTo("AC");
    Awaitility.await().atMost(Duration.ofMinutes(2)).until(() -> status(admin, id).equals("found"));
    assertThat(status(learner, id)).isEqualTo("none");
    assertThat(learner.get("/submissions/" + id + "/explanation/input").text()).isEmpty();

    try (var browser = new Browser(server, "en")) {
      browser.open("/signin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.open("/admin/problems/" + slug);
      browser.click("a[href$='/mistakes']");
      browser.awaitText("#uncaught", "wraps-around");
      browser.awaitText("#programs .tag", "0");
      browser.awaitText("#wrongly-accepted", learner.name());
      browser.look("mistakes");
      browser.click("#wrongly-accepted button");
      browser.awaitText("main", "counterexample-" + id);

      assertThat(admin.settled(slug, 2).at("/changes/0/to").asText()).isEqualTo("WA");
      admin.publish(slug, 2).expect(200);
      assertThat(explanation(learner, id).at("/mistake/id").asText()).isEqualTo("wraps-around");

      browser.open("/admin/problems/" + slug + "/mistakes");
      browser.awaitText("#common", "At an end of the rail the robot stays put.");
      browser.awaitText("#rules .tag", "1");
      browser.awaitText("#programs .tag", "1");
      browser.open("/submissions/" + id);
      browser.awaitText(".board", "@");
      assertThat(browser.consoleErrors()).isEmpty();
    }
  }

  @Test
  void theSwitchStopsExplanationsAndCatchesUpAfterwards() throws IOException {
    var problem = new Doubling(admin, Rail.publish(admin));
    change(problem, "stop-explaining");
    long id = learner.submit(problem.slug(), Rail.STARTS_AT_ZERO);
    assertThat(learner.verdict(id)).isEqualTo("WA");
    assertThat(status(learner, id)).isEqualTo("off");
    assertThat(server.query("select id from explanation where submission_id = " + id)).isEmpty();

    change(problem, "explain");
    JsonNode found = explanation(learner, id);
    assertThat(found.path("status").asText()).isEqualTo("found");
    long again = learner.submit(problem.slug(), Rail.STARTS_AT_ZERO);
    assertThat(explanation(learner, again)).isEqualTo(found);
    // A second search might reach the same input, but hardly after as many tries.
    String details = "select distinct details from explanation where submission_id in (%d, %d)";
    assertThat(server.query(details.formatted(id, again))).hasSize(1);
    assertThat(status(learner, learner.submit(problem.slug(), "no Java"))).isEqualTo("none");

    change(problem, "stop-explaining");
    assertThat(status(learner, id)).isEqualTo("off");
    assertThat(learner.get("/submissions/" + id).text()).doesNotContain("Why it fails");
  }

  @Test
  void anExplanationOutlastsWhatCannotChangeItAndAHiddenEngineStaysHidden() {
    var problem = Doubling.create(admin);
    long id = learner.submit(problem.slug(), Doubling.solution("0"));
    JsonNode found = explanation(learner, id);
    assertThat(found.path("status").asText()).isEqualTo("found");
    var other = Client.newLearner(server);
    for (String path : List.of("/events", "/input")) {
      other.get("/submissions/" + id + "/explanation" + path).expect(404);
    }

    var files = Doubling.files();
    files.put("submissions/accepted/Other.java", Doubling.solution("n + n"));
    files.compute("problem.yaml", (name, text) -> text.replace("Doubling", "Twice"));
    reimport(problem, files);
    assertThat(server.query("select id from judgement where submission_id = " + id)).hasSize(1);
    assertThat(server.query("select id from explanation where submission_id = " + id)).hasSize(1);

    admin.setAccess(problem.slug(), Map.of("visible", false));
    files.compute(
        "engine/DoublingEngine.java",
        (name, text) -> text.replace("new java.util.Random(seed).nextInt(10 * size + 1)", "999"));
    reimport(problem, files);
    assertThat(explanation(admin, id).path("input").asText()).isEqualTo("999\n");
    assertThat(explanation(learner, id)).isEqualTo(found);
    assertThat(server.query("select id from judgement where submission_id = " + id)).hasSize(1);
  }

  @Test
  void tilesAreServedAndExportedWithTheirPackage() {
    String tiles = "<svg xmlns='http://www.w3.org/2000/svg'><view id='c64'/></svg>";
    var files = Doubling.files();
    files.put("replay/tiles.svg", tiles);
    String slug = Doubling.create(admin, files).slug();

    HttpReply served = learner.get("/problems/" + slug + "/tiles.svg");
    assertThat(served.text()).isEqualTo(tiles);
    assertThat(served.header("Content-Disposition")).isEqualTo("attachment");
    // A zip holds its names uncompressed.
    assertThat(admin.get("/api/v1/problems/" + slug + "/package").text())
        .contains("/replay/tiles.svg");
  }

  @Test
  void explanationsAreOffWithoutAGenerator() {
    var files = Doubling.files();
    files.compute(
        "engine/DoublingEngine.java", (name, source) -> source.replace("generate(", "unused("));
    long id = learner.submit(Doubling.create(admin, files).slug(), Doubling.solution("0"));

    assertThat(status(learner, id)).isEqualTo("off");
  }

  private static void playsStepsAndSlides(Browser browser) {
    String first = browser.find(".event").getText();
    browser.click("[name=forward]");
    browser.awaitText(".position", "1 /");
    assertThat(browser.find(".event").getText()).isNotEqualTo(first);
    browser.find("replay-player").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    browser.awaitText(".position", "2 /");

    int last = Integer.parseInt(browser.find("replay-player input").getDomProperty("max"));
    browser.paste("replay-player input", Integer.toString(last - 1));
    browser.awaitText(".position", (last - 1) + " /");
    browser.click("[name=play]");
    browser.awaitText(".position", last + " /");
    browser.awaitText("[name=play]", "재생");
  }

  private void reimport(Doubling problem, Map<String, String> files) {
    var form =
        new Multipart().field("slug", problem.slug()).file("package", "a.zip", Doubling.zip(files));
    int number = admin.post("/api/v1/problems", form).expect(202).json().path("revision").asInt();
    admin.settled(problem.slug(), number);
    admin.publish(problem.slug(), number).expect(200);
  }

  private void change(Doubling problem, String action) {
    admin.post(problem.page(), new Multipart().field("action", action)).expect(303);
  }

  private static JsonNode explanation(Client client, long id) {
    return client.get("/api/v1/submissions/" + id + "/explanation?wait=60").expect(200).json();
  }

  private static String status(Client client, long id) {
    return explanation(client, id).path("status").asText();
  }
}
