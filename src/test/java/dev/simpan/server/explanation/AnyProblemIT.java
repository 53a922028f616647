package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.explain.Largest;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A package with nothing of Simpan's own, from its import to the teacher's reports. */
class AnyProblemIT {
  private final TestServer server = TestServer.searching();
  private final Client admin = Client.admin(server);
  private final Client learner = Client.newLearner(server);

  @Test
  void learnersAreShownWhyAndTheTeacherSeesWhoFailsAlike() {
    String slug =
        Doubling.create(admin, Largest.with("input_validators/check.py", Largest.VALIDATOR)).slug();
    var other = Client.newLearner(server);
    long first = learner.submit(slug, "main.py", Largest.FROM_ZERO);
    JsonNode found = learner.explanation(first);
    assertThat(Largest.numbersOf(found.path("input").asText())).hasSize(1);
    assertThat(found.path("growth")).isEmpty();
    assertThat(found.path("line").isNull()).isTrue();
    long second = other.submit(slug, "main.py", "# mine\n" + Largest.FROM_ZERO);
    assertThat(other.explanation(second).path("input")).isEqualTo(found.path("input"));

    JsonNode crash =
        learner.explanation(
            learner.submit(
                slug,
                "main.py",
                "input()\na = input().split()\nprint(max(int(a[1]), *map(int, a)))"));
    assertThat(crash.path("line").asInt()).isEqualTo(3);
    assertThat(crash.path("input").asText()).startsWith("1\n");

    long slow =
        learner.submit(
            slug,
            "main.py",
            "input()\na = list(map(int, input().split()))\nprint([max(a) for _ in a][0])");
    assertThat(learner.explanation(slow).path("growth").findValues("inputBytes"))
        .hasSizeGreaterThan(3);

    for (String language : List.of("en", "ko")) {
      try (var browser = new Browser(server, language)) {
        browser.open("/signin");
        browser.enter("admin", TestServer.ADMIN_PASSWORD);
        browser.open("/admin/problems/" + slug);
        browser.find("#ready[data-ready=true]");
        browser.look("readiness-" + language);
        browser.click("a[href$='/mistakes']");
        browser.awaitText("#shared .card", other.name() + ", " + learner.name());
        browser.look("shared-counterexamples-" + language);
        browser.open("/submissions/" + first);
        browser.awaitText(".counterexample pre", found.path("input").asText().strip());
        browser.look("counterexample-" + language);
        browser.open("/submissions/" + slow);
        assertThat(browser.find(".growth .own polyline").getDomAttribute("points"))
            .endsWith(" 384,20");
        browser.look("growth-" + language);
        browser.usePhone();
        browser.look("growth-on-a-phone-" + language);
        assertThat(browser.consoleErrors()).isEmpty();
      }
    }
  }

  @Test
  @Tag("full")
  void aSampleFromAfterTheProblemWasHiddenIsNoCounterexample() {
    var problem =
        Doubling.create(
            admin,
            Largest.with("simpan.yaml", "generator: gen.py", "gen.py", "print(1)\nprint(7)"));
    long id =
        learner.submit(
            problem.slug(),
            "main.py",
            "input()\na = input()\nprint(max(map(int, a.split())) + (a == '37 -61'))");
    assertThat(learner.verdict(id)).isEqualTo("AC");
    admin.setAccess(problem.slug(), Map.of("visible", false));

    var files =
        Largest.with(
            "simpan.yaml",
            "generator: gen.py",
            "gen.py",
            "print(1)\nprint(7)",
            "data/sample/2.in",
            "2\n37 -61\n",
            "data/sample/2.ans",
            "37\n");
    admin
        .post(
            "/api/v1/problems",
            new Multipart()
                .field("slug", problem.slug())
                .file("package", "a.zip", Doubling.zip(files)))
        .expect(202);
    admin.settled(problem.slug(), 2);
    admin.publish(problem.slug(), 2).expect(200);

    assertThat(learner.verdict(id)).isEqualTo("WA");
    assertThat(learner.explanation(id).path("status").asText()).isEqualTo("none");
  }

  @Test
  void withNothingThatVouchesTheStatusIsOffAndTheAdminPageSaysWhatLacks() {
    var problem = Doubling.create(admin, Largest.files());

    assertThat(
            learner
                .explanation(learner.submit(problem.slug(), "main.py", Largest.FROM_ZERO))
                .path("status")
                .asText())
        .isEqualTo("off");
    assertThat(admin.get(problem.page()).text())
        .contains("data-ready=\"false\"", "lacks something that vouches");
  }
}
