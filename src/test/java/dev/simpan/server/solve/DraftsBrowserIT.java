package dev.simpan.server.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The rarer ways to lose a draft, on a phone and in Korean. */
@Tag("full")
class DraftsBrowserIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = Doubling.create(Client.admin(SERVER)).slug();
  private static final String PAGE = "/problems/" + SLUG;

  private static final String FILL_STORAGE =
      """
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try { localStorage.setItem(key, 'x'.repeat(size)); } catch { size >>= 1; }
      }
      """;

  private static Browser browser;

  private final EditorPane editor = new EditorPane(browser);
  private final Client learner = Client.newLearner(SERVER);

  @BeforeAll
  static void openBrowser() {
    browser = new Browser(SERVER, "ko");
    browser.usePhone();
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @BeforeEach
  void signIn() {
    browser.open("/signin?next=" + PAGE);
    browser.enter(learner.name(), Client.PASSWORD);
    browser.find(".ace_editor");
  }

  @AfterEach
  void leaveNothing() {
    browser.script("localStorage.clear()");
    browser.driver().manage().deleteAllCookies();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  @Test
  void unsentCodeAndInputOutlastOpeningSubmissionsBackAndAReload() {
    long first = learner.submit(SLUG, "// first");
    long second = learner.submit(SLUG, "// second");
    editor.paste("// unsent");
    editor.typeInput("417");

    browser.open(PAGE + "?from=" + first);
    browser.open("/submissions/" + second);
    browser.click("#edit");
    await().until(editor::isAtHand);
    assertThat(editor.code()).isEqualTo("// second");
    browser.driver().navigate().back();
    browser.driver().navigate().back();
    browser.driver().navigate().refresh();
    browser.click("#show-earlier");
    browser.look("earlier-drafts");

    browser.click("#replaced button");
    assertThat(editor.code() + editor.field("input")).isEqualTo("// unsent417");
  }

  @Test
  void manyInputsPushNoProgramOutOfTheHistory() {
    editor.paste("// the first try");
    editor.paste("int second;");
    for (int input = 10; input < 31; input++) {
      browser.paste("[name=input]", (input % 2 == 0 ? "a%da" : "b%db").formatted(input));
    }

    browser.driver().navigate().refresh();
    browser.awaitText("#show-earlier", "20");
    editor.bringBack("b29b");
    assertThat(editor.field("input")).isEqualTo("b29b");
    editor.bringBack("// the first try");
    assertThat(editor.code()).isEqualTo("// the first try");
  }

  @Test
  void whatTheFirstReleaseStoredIsFound() {
    browser.script(
        "localStorage.setItem(arguments[0], arguments[1])",
        draftKey(SLUG),
        "{\"code\":\"# 옛 초안\",\"language\":\"python\",\"on\":\"input\",\"input\":\"55\"}");

    browser.driver().navigate().refresh();

    assertThat(editor.code() + editor.field("language") + editor.field("input"))
        .isEqualTo("# 옛 초안python55");
    editor.press("x");
    browser.awaitText("#show-earlier", "1");
  }

  @Test
  void fullStorageCostsOldHistoriesFirstThenWarnsAndNeverCostsADraft() {
    browser.open("/problems/battlefield");
    editor.paste("// " + "long ago ".repeat(100));
    editor.paste("// of another problem");
    browser.open(PAGE);
    browser.script(FILL_STORAGE);

    editor.paste("// fits");
    browser.awaitText("#saved", "임시 저장됨");
    editor.paste("// too long ".repeat(500));
    browser.awaitText("#saved", "저장되지 않음");
    browser.look("not-saved");

    assertThat(stored(SLUG)).contains("// fits");
    assertThat(stored("battlefield")).contains("of another problem").doesNotContain("long ago");
    browser.script("localStorage.removeItem(0)");
    editor.press("x");
    assertThat(stored(SLUG)).contains("// fits", "too long");
  }

  @Test
  void aSubmissionsPageDoesNotOutlastTheSignIn() {
    long id = learner.submit(SLUG, Doubling.RIGHT);
    learner.judged(id);
    browser.open("/submissions/" + id);

    browser.inAnotherTab(
        () -> {
          browser.open("/");
          browser.click("form[action='/signout'] button");
          browser.find(".account [href^='/signin']");
        });

    browser.find("[name=password]");
  }

  @Test
  void aVisitorsOpenEditorOffersItsCodeToWhoeverSignsUpElsewhere() {
    browser.driver().manage().deleteAllCookies();
    browser.open(PAGE);
    editor.paste("// a visitor's");

    browser.inAnotherTab(
        () -> {
          browser.open("/signup");
          browser.enter(Client.unique("new"), Client.PASSWORD);
        });

    browser.awaitText("#offer", "로그인하기 전에");
    assertThat(editor.code()).doesNotContain("visitor");
    browser.look("offer");
    browser.click("#offer [name=take]");
    assertThat(editor.code()).isEqualTo("// a visitor's");
  }

  private String draftKey(String slug) {
    return "simpan." + editor.field("account") + ".draft." + slug;
  }

  private String stored(String slug) {
    return (String) browser.script("return localStorage.getItem(arguments[0])", draftKey(slug));
  }
}
