package dev.simpan.server.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Largest;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ProblemEditorBrowserIT {
  private static final String STATEMENT =
      """
      수 $N$개 가운데 가장 큰 것을 구하시오.

      ## 입력

      첫째 줄에 $N$ ($1 \\le N \\le 1\\,000$), 둘째 줄에 $a_1, \\dots, a_N$ ($-99 \\le a_i \\le 99$)이 주어진다.
      """;

  private static final String PASTE_A_PICTURE_AND_MOVE_ON =
      """
      const clipboardData = new DataTransfer();
      const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><rect width="60" height="20"/></svg>';
      clipboardData.items.add(new File([picture], "image.svg", {type: "image/svg+xml"}));
      arguments[0].dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
      arguments[1].focus();
      """;

  private final TestServer server = TestServer.searching();

  @Test
  void aStatementASampleAndASolutionBecomeAProblemThatExplains() {
    String slug = Client.unique("largest");
    try (var browser = new Browser(server, "ko")) {
      browser.open("/admin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.press("[href='/admin/new']");
      browser.find("[name=title]").sendKeys("최댓값", Keys.TAB, slug);
      browser.look("edit-start-ko");
      browser.press("main form button");

      browser.paste("#statement-ko", STATEMENT);
      browser.script(
          PASTE_A_PICTURE_AND_MOVE_ON,
          browser.find("#statement-ko"),
          browser.find("#sample-input-1"));
      browser.find("#panel-preview-ko img");
      browser.driver().switchTo().activeElement().sendKeys("3\n3 8 -2");
      browser.find("#panel-preview-ko .katex");
      browser.look("edit-statement-ko");
      browser.press("#next");

      browser.find("#solution .language").sendKeys("Python");
      code(browser, "#solution", Largest.RIGHT);
      browser.awaitText(".runs", "solution1.py");
      browser.press("#next");
      browser.find("#ways");
      browser.press("#next");

      assertThat(browser.find("#format").getDomProperty("value"))
          .isEqualTo("N:1..1000\na[N]:-99..99\n");
      browser.look("edit-format-ko");
      browser.press("#confirm");
      browser.find("#confirmed");
      browser.press("#next");

      browser.press("#generate-tests");
      browser.awaitText("#tests", "largest-1");
      browser.find("#reached");
      browser.look("edit-tests-ko");
      browser.press("#next");

      code(browser, "#solve", Largest.FROM_ZERO);
      browser.find("#solve .language").sendKeys("Python");
      browser.press("#judge");
      browser.find("#panel-attempt .counterexample");
      browser.look("edit-learner-ko");
      browser.press("#next");

      browser.awaitText("[data-finished]", "학습자가 오답 해설을 받습니다");
      browser.look("edit-publish-ko");
      browser.press("#submit");
      browser.press("#publish");
      browser.find("h1 .good");
      assertThat(browser.consoleErrors()).isEmpty();
    }

    assertThat(Client.admin(server).get("/api/v1/submissions?problem=" + slug).json().path("items"))
        .isEmpty();
    var learner = Client.newLearner(server);
    assertThat(learner.get("/api/v1/problems/" + slug).json().path("testCount").asInt())
        .isGreaterThan(15);
    long id = learner.submit(slug, "main.py", Largest.FROM_ZERO);
    assertThat(learner.verdict(id)).isEqualTo("WA");
    assertThat(Largest.numbersOf(learner.explanation(id).path("input").asText())).hasSize(1);
  }

  @Test
  @Tag("full")
  void aDraftSavesItselfAndTellsOfAnotherTeachersEdit() {
    var admin = Client.admin(server);
    var problem =
        Doubling.create(admin, Largest.with("submissions/wrong_answer/zero.py", Largest.FROM_ZERO));
    try (var browser = new Browser(server, "en")) {
      browser.open(problem.page() + "/edit/statement");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.find("#statement-en").sendKeys("Typed.");
      browser.click(".tabs [href$='/solutions']");
      browser.awaitText("#suggestion", "Suggested");
      browser.look("edit-solutions-en");
      browser.usePhone();
      for (EditorTab tab : EditorTab.values()) {
        browser.open(tab.path(problem.slug()));
        browser.look("edit-" + tab.key() + "-on-a-phone-en");
      }
      browser.useDesktop();

      browser.open(problem.page() + "/edit/statement");
      assertThat(browser.find("#statement-en").getDomProperty("value")).contains("Typed.");
      new EditorForm(admin, problem.slug(), "statement").type("#statement-en", "Theirs.").save();
      browser.paste("#statement-en", "Mine.");
      browser.awaitText("#unsaved", "Someone else");
      browser.press("#unsaved button");
      browser.awaitText(".diff", "Theirs.");
      browser.look("edit-conflict-en");
      browser.press("#keep-mine");
      browser.awaitText("#panel-preview-en", "Mine.");
    }
  }

  @Test
  @Tag("full")
  void aFieldThatIsChangedBeforeTheScriptsHaveRunIsSavedToo() {
    String slug = Client.unique("early");
    Client.admin(server)
        .post("/admin/new", new Multipart().field("title", "A").field("slug", slug))
        .expect(303);
    try (var browser = new Browser(server, "en")) {
      browser.open("/admin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      String early =
          "document.onreadystatechange = () => { document.onreadystatechange = null; document.querySelector('#time').value = 4321 }";
      browser
          .driver()
          .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", early));
      browser.open("/admin/problems/" + slug + "/edit/solutions");

      Awaitility.await()
          .atMost(Duration.ofSeconds(30))
          .until(
              () ->
                  Client.admin(server)
                      .get("/admin/problems/" + slug + "/edit/solutions")
                      .text()
                      .contains("4321"));
    }
  }

  private static void code(Browser browser, String within, String text) {
    browser.script(
        "ace.edit(arguments[0]).setValue(arguments[1], -1)",
        browser.find(within + " .ace_editor"),
        text);
  }
}
