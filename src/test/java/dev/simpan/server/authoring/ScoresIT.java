package dev.simpan.server.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scored and interactive problems, as teachers and learners meet them. */
class ScoresIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private final Client learner = Client.newLearner(SERVER);

  @Test
  void aLearnerSeesEachGroupAndTheirBestScore() {
    String slug = Doubling.create(ADMIN, ScoredPackages.groups()).slug();
    long half = learner.submit(slug, "a.py", ScoredPackages.SMALL_ONLY);
    JsonNode judged = learner.judged(half);
    long crash = learner.submit(slug, "a.py", "n = int(input())\nassert n != 7\nprint(2 * n)");

    assertThat(judged.path("score").asDouble()).isEqualTo(50);
    assertThat(judged.path("maxScore").asDouble()).isEqualTo(100);
    assertThat(judged.path("groups").findValuesAsText("verdict")).containsExactly("AC", "WA", "WA");
    assertThat(learner.judged(crash).at("/groups/2/verdict").isNull()).isTrue();
    assertThat(learner.get("/?q=" + slug).text()).contains("50 / 100");
    for (String language : List.of("en", "ko")) {
      try (var browser = new Browser(SERVER, language)) {
        browser.open("/signin");
        browser.enter(learner.name(), Client.PASSWORD);
        browser.open("/problems/" + slug);
        browser.awaitText("#best", "50 / 100");
        browser.awaitText("#points", "2mixed");
        browser.look("scored-problem-" + language);
        browser.open("/submissions/" + crash);
        browser.awaitText("#groups", "40 / 40");
        browser.look("groups-" + language);
        browser.usePhone();
        browser.look("groups-on-a-phone-" + language);
        assertThat(browser.consoleErrors()).isEmpty();
      }
    }
  }

  @Test
  void aPreviewShowsChangedScoresAndPublishingGivesThem() {
    var problem = Doubling.create(ADMIN, ScoredPackages.groups());
    long id = learner.submit(problem.slug(), "a.py", ScoredPackages.SMALL_ONLY);
    learner.judged(id);

    int added = problem.upload(Map.of("new.in", "3\n"));
    assertThat(ADMIN.settled(problem.slug(), added).path("changes")).isEmpty();
    var files = ScoredPackages.groups();
    files.put("simpan.yaml", "scoring: equal\n");
    int equal =
        ADMIN
            .post(
                "/api/v1/problems",
                new Multipart()
                    .field("slug", problem.slug())
                    .file("package", "a.zip", Doubling.zip(files)))
            .expect(202)
            .json()
            .path("revision")
            .asInt();
    JsonNode change = ADMIN.settled(problem.slug(), equal).at("/changes/0");

    assertThat(List.of(change.path("fromScore").asDouble(), change.path("toScore").asDouble()))
        .containsExactly(50.0, 60.0);
    assertThat(ADMIN.get(problem.page() + "/revisions/" + equal).text())
        .containsSubsequence("50 points", "60 points");
    ADMIN.publish(problem.slug(), equal).expect(200);
    assertThat(learner.judged(id).path("score").asDouble()).isEqualTo(60);
    assertThat(learner.get("/submissions/" + id).text())
        .containsSubsequence("60 / 100", "50 / 100");
    assertThat(ADMIN.get(problem.page() + "/revisions/1").text())
        .containsSubsequence("60 points", "50 points");
  }

  @Test
  void aProblemWithoutScoresGivesAllOrNone() {
    String slug = Doubling.create(ADMIN).slug();

    JsonNode right = learner.judged(learner.submit(slug, Doubling.RIGHT));
    JsonNode wrong = learner.judged(learner.submit(slug, Doubling.solution("0")));

    assertThat(
            List.of(
                right.path("score").asInt(),
                wrong.path("score").asInt(),
                wrong.path("maxScore").asInt()))
        .containsExactly(100, 0, 100);
    assertThat(wrong.path("groups")).isEmpty();
  }

  @Test
  void aPartlyAcceptedProgramHasNotSolvedItsProblem() {
    var files = new HashMap<>(ScoredPackages.groups());
    files.put(
        "simpan.yaml",
        "scoring: {testdata: {data: {on_reject: continue, grader_flags: always_accept}}}\n");
    String slug = Doubling.create(ADMIN, files).slug();

    assertThat(learner.verdict(learner.submit(slug, "a.py", ScoredPackages.SMALL_ONLY)))
        .isEqualTo("AC");
    assertThat(learner.get("/?progress=SOLVED&q=" + slug).text())
        .doesNotContain("/problems/" + slug);
    learner.judged(learner.submit(slug, "a.py", TestPackages.RIGHT));
    assertThat(learner.get("/?progress=SOLVED&q=" + slug).text()).contains("/problems/" + slug);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko"})
  @Tag("full")
  void aTeacherMakesGroupsInTheEditor(String language) {
    var problem = Doubling.create(ADMIN);
    ADMIN.publish(problem.slug(), problem.upload(Map.of("big.in", "500\n"))).expect(200);
    long id = learner.submit(problem.slug(), Doubling.WRONG_FROM_100);
    try (var browser = new Browser(SERVER, language)) {
      browser.open("/signin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.open(problem.page() + "/edit/tests");
      browser.find("#scoring [value=groups]").click();
      browser.click("[value=add-group]");
      browser.find("#group-points-1").clear();
      browser.find("#group-points-1").sendKeys("35");
      browser.click("[value=add-group]");
      browser.find("#group-requires-2").sendKeys("1");
      browser.find("#tests tr:nth-child(2) [name=test]").click();
      browser.click("[value=move-tests]");
      assertThat(browser.find("#group-points-2").getDomProperty("value")).isEqualTo("65");
      browser.look("editor-groups-" + language);
      assertThat(browser.consoleErrors()).isEmpty();
    }
    int edited = problem.change("/edit/publish", new Multipart().field("action", "submit"));
    ADMIN.publish(problem.slug(), edited).expect(200);

    assertThat(learner.judged(id).path("groups").findValues("score"))
        .map(JsonNode::asInt)
        .containsExactly(35, 0);
  }

  @Test
  @Tag("full")
  void anInteractiveProblemShowsDialoguesAndNeverItsSamplesFiles() {
    var problem = Doubling.create(ADMIN, ScoredPackages.guessing());
    String slug = problem.slug();
    long wrong = learner.submit(slug, "a.py", "print(1, flush=True)\ninput()\nprint('x')");

    assertThat(learner.verdict(wrong)).isEqualTo("WA");
    assertThat(learner.verdict(learner.submit(slug, "a.py", ScoredPackages.BISECTION)))
        .isEqualTo("AC");
    learner.get("/problems/" + slug + "/samples/1.in").expect(404);
    assertThat(learner.get("/api/v1/problems/" + slug).json().at("/dialogues/0").asText())
        .startsWith(">500");
    for (String path :
        List.of("/api/v1/problems/" + slug, "/problems/" + slug, "/submissions/" + wrong)) {
      assertThat(learner.get(path).text()).doesNotContain("\"0750", ">0750", "\n0750");
    }
    assertThat(ADMIN.get(problem.page() + "/edit/comparing").text())
        .contains("The interactor decides.", "readline");
    for (String language : List.of("en", "ko")) {
      try (var browser = new Browser(SERVER, language)) {
        browser.open("/signin");
        browser.enter(learner.name(), Client.PASSWORD);
        browser.open("/problems/" + slug + "?from=" + wrong);
        browser.awaitText("#statement .dialogue", "yes");
        browser.look("interactive-problem-" + language);
        browser.find("#run-button").click();
        browser.awaitText("#run .dialogue .judge", "up");
        assertThat(browser.find("#run").getText()).doesNotContain("0750");
        browser.look("interactive-run-" + language);
        assertThat(browser.consoleErrors()).isEmpty();
      }
    }
  }
}
