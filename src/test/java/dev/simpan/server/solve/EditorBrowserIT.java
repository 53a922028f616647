package dev.simpan.server.solve;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class EditorBrowserIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = Doubling.create(Client.admin(SERVER)).slug();
  private static final String PAGE = "/problems/" + SLUG;
  private static final String JAVA_STARTER = Languages.java().starter();

  private static Browser browser;

  private final EditorPane editor = new EditorPane(browser);
  private final Client learner = Client.newLearner(SERVER);

  @BeforeAll
  static void openBrowser() {
    browser = new Browser(SERVER, "en");
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @AfterEach
  void leaveNoErrorAndNoSignIn() {
    browser.driver().manage().deleteAllCookies();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  @Test
  void aDraftSurvivesAReloadAndAnExpiredSignInButIsNotShownToOthers() {
    signIn(learner);
    editor.press("// my draft ");
    browser.driver().navigate().refresh();
    assertThat(editor.code()).isEqualTo("// my draft " + JAVA_STARTER);

    browser.driver().manage().deleteAllCookies();
    editor.press("// later ");
    editor.submitByKeys();
    browser.awaitText("#trouble", "not signed in");
    assertThat(browser.find("#sign-in").isDisplayed()).isTrue();
    assertThat(browser.consoleErrors()).singleElement().asString().contains("401");

    browser.driver().navigate().refresh();
    assertThat(editor.code()).isEqualTo(JAVA_STARTER);
    signIn(Client.newLearner(SERVER));
    assertThat(editor.code()).isEqualTo(JAVA_STARTER);
    browser.driver().manage().deleteAllCookies();
    signIn(learner);
    assertThat(editor.code()).startsWith("// later // my draft ");
  }

  @Test
  void aVisitorsCodeIsOfferedToTheAccountAndNotShownToTheNextVisitor() {
    signIn(learner);
    editor.paste("// the account's");
    browser.driver().manage().deleteAllCookies();
    browser.open(PAGE);
    editor.paste("// before signing in");
    signIn(learner);
    assertThat(editor.code()).isEqualTo("// the account's");

    browser.driver().manage().deleteAllCookies();
    browser.open(PAGE);
    assertThat(editor.code()).isEqualTo(JAVA_STARTER);
    signIn(learner);
    browser.click("#offer [name=take]");
    assertThat(editor.code()).isEqualTo("// before signing in");
    browser.click("#replaced button");
    assertThat(editor.code()).isEqualTo("// the account's");
  }

  @Test
  @Tag("full")
  void anOpenEditorHidesItsCodeFromTheNextUserAndShowsItToItsOwnerAgain() {
    signIn(learner);
    editor.paste("// the first user's");
    editor.typeInput("417");

    browser.inAnotherTab(
        () -> {
          browser.open("/");
          browser.click("form[action='/signout'] button");
          browser.find(".account [href^='/signin']");
          signIn(Client.newLearner(SERVER));
          assertThat(editor.code()).isEqualTo(JAVA_STARTER);
        });
    browser.awaitText("#concealed", "The code is hidden");
    assertThat(editor.code() + editor.field("code") + editor.field("input")).isEmpty();
    browser.look("editor-concealed");
    editor.paste("// typed into the hidden editor");

    browser.inAnotherTab(() -> signIn(learner));
    await().until(editor::code, "// the first user's"::equals);
    browser.driver().navigate().refresh();
    assertThat(editor.code() + editor.field("input")).isEqualTo("// the first user's417");
  }

  @Test
  void aControlInOneTabKeepsWhatWasWrittenInAnother() {
    signIn(learner);
    editor.paste("// older");
    browser.inAnotherTab(
        () -> {
          browser.open(PAGE);
          editor.paste("// newer");
        });

    browser.click("[name=on][value=input]");
    browser.driver().navigate().refresh();

    assertThat(editor.code()).isEqualTo("// newer");
    editor.bringBack("// older");
    assertThat(editor.code()).isEqualTo("// older");
  }

  @Test
  void aLanguageBringsItsStarterButNeverReplacesWork() {
    signIn(learner);
    browser.click("option[value=python]");
    assertThat(editor.code()).isEqualTo(Languages.byId("python").orElseThrow().starter());

    editor.paste("int main() {}");
    browser.click("option[value=cpp]");
    assertThat(editor.code()).isEqualTo("int main() {}");
    browser.awaitText(".ace_storage", "int");

    browser.click("#start-over");
    assertThat(editor.code()).isEqualTo(Languages.byId("cpp").orElseThrow().starter());
    browser.click("#replaced button");
    assertThat(editor.code()).isEqualTo("int main() {}");
  }

  @Test
  void droppedFilesAreDecodedAndOthersRefused() {
    String python = "# 두 배\nprint(2 * int(input()))\n";
    signIn(learner);

    // In MS949 these two syllables are valid UTF-8 too.
    editor.drop("h1", "parity.py", "# 홀짝".getBytes(Charset.forName("MS949")));
    await().until(editor::code, "# 홀짝"::equals);
    editor.drop(
        ".ace_content", "풀이.PY", python.replace("\n", "\r\n").getBytes(Charset.forName("MS949")));
    await().until(editor::code, python::equals);
    assertThat(editor.field("language")).isEqualTo("python");
    Map.of("a.C", "cpp", "b.c", "c", "Main.java.txt", "java")
        .forEach(
            (name, language) -> {
              editor.drop("h1", name, python.getBytes(UTF_16));
              await().until(() -> editor.field("language"), language::equals);
            });
    browser.click("option[value=python]");

    editor.drop("h1", "Main.class", new byte[] {(byte) 0xCA, (byte) 0xFE, 0, 0});
    browser.awaitText("#trouble", "a compiled .class file");
    editor.drop("h1", "homework.docx", new byte[] {'P', 'K', 3, 4, 0});
    browser.awaitText("#trouble", "a document (.docx)");
    editor.drop("h1", "Main.java", new byte[Source.MAX_BYTES + 1]);
    browser.awaitText("#trouble", "256 KiB");
    assertThat(editor.code()).isEqualTo(python);

    browser.click("[name=on][value=input]");
    editor.drop("[name=input]", "input.txt", "321".getBytes(UTF_16));
    await().until(() -> editor.field("input"), "321"::equals);
    browser.click("#run-button");
    browser.awaitText("[data-run-verdict=AC]", "Right on this input");
    browser.awaitText(".case", "642");

    browser.click("#run-button");
    String runs = "select id from run where account_id = " + editor.field("account");
    await("Run again is no repeated post").until(() -> SERVER.query(runs).size() == 2);
  }

  @Test
  void errorsAndTheCrashingLineAreMarkedUntilARunPasses() {
    signIn(learner);
    editor.paste(Doubling.RIGHT.replace("nextInt();", "nextInt()"));
    editor.runByKeys();
    browser.awaitText(".ace_gutter-cell.ace_error", "3");
    browser.find(".faulty-line");
    browser.look("editor-compile-error");
    browser.click("#run .marks a");
    browser.driver().switchTo().activeElement().sendKeys(Keys.END, ";");
    assertThat(editor.code()).isEqualTo(Doubling.RIGHT);

    editor.paste(Doubling.solution("1 / (n - 1)"));
    editor.runByKeys();
    browser.awaitText("[data-run-verdict=RE]", "crashed here");
    browser.awaitText(".ace_gutter-cell.ace_error", "4");
    browser.look("editor-crash");

    editor.submitByKeys();
    browser.find("[data-verdict=RE]");
    browser.awaitText("#L4.faulty", "1 / (n - 1)");
    browser.awaitText("#L1 .ace_keyword", "public");
    browser.click(".marks a");
    browser.look("submission-crash");
    browser.click("#edit");
    browser.awaitText(".ace_gutter-cell.ace_error", "4");
    editor.paste(Doubling.RIGHT);
    editor.runByKeys();
    browser.find("[data-run-verdict=AC]");
    await().until(() -> browser.script("return document.querySelector('.ace_error')") == null);

    editor.press("x");
    browser.awaitText("#stale", "has changed");
    assertThat(browser.find("#run").getText()).doesNotContain("Right on", "Accepted");
    editor.press(Keys.BACK_SPACE);
    browser.awaitText("#run", "Right on the samples");
  }

  @Test
  void theExpectedTextOfAFailedSampleIsGreen() {
    long id = learner.submit(SLUG, Doubling.solution("n"));
    learner.judged(id);
    signIn(learner);
    browser.open("/submissions/" + id);

    assertThat(browser.find("#evidence .pair > :first-child mark").getCssValue("color"))
        .isEqualTo("rgba(23, 105, 47, 1)")
        .isNotEqualTo(browser.find("#evidence .pair > :last-child mark").getCssValue("color"));
  }

  @Test
  void aSkipLinkLeadsInTabIndentsAndEscapeLeadsOut() {
    signIn(learner);
    new Actions(browser.driver()).sendKeys(Keys.TAB, Keys.TAB, Keys.ENTER, Keys.TAB).perform();
    assertThat(editor.code()).isEqualTo("    " + JAVA_STARTER);

    editor.press(Keys.ESCAPE);
    browser.driver().switchTo().activeElement().sendKeys(Keys.TAB);
    assertThat(browser.driver().switchTo().activeElement().getDomAttribute("name")).isEqualTo("on");

    editor.press(Keys.chord(Keys.CONTROL, "f"));
    browser.find(".ace_search");
  }

  private static void signIn(Client who) {
    browser.open("/signin?next=" + PAGE);
    browser.enter(who.name(), Client.PASSWORD);
    browser.find(".ace_editor");
  }
}
