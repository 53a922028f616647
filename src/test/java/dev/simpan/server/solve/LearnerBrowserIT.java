package dev.simpan.server.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A learner's whole way, on a server that searches for counterexamples. */
class LearnerBrowserIT {
  private static final Path WRONG =
      TestServer.ROOT.resolve(
          "problems/rpg-extreme/submissions/wrong_answer/MonsterKeepsWounds.java");

  @Test
  void fromSignUpThroughAWrongAnswerItsReplayAndAFixToAccepted() throws IOException {
    try (var browser = new Browser(TestServer.searching(), "ko")) {
      signUp(browser);
      submitWhatPassesOnlyTheSamples(browser);
      stepThroughTheReplay(browser);
      fixItOnTheCounterexample(browser);
      seeTheSpikesBelowTheHero(browser);
      lookBackInEnglishOnAPhone(browser);
      assertThat(browser.consoleErrors()).isEmpty();
    }
  }

  private static void signUp(Browser browser) {
    browser.open("/?q=rpg");
    browser.click("a[href='/problems/rpg-extreme']");
    browser.click("header a[href^='/signup']");
    browser.look("signup");
    browser.enter("김하늘", Client.PASSWORD);
    browser.awaitText("#statement", "예제 입력 1");
    browser.look("solve");
  }

  private static void submitWhatPassesOnlyTheSamples(Browser browser) {
    browser.find("[name=source]").sendKeys(WRONG.toString());
    browser.awaitText(".ace_content", "MonsterKeepsWounds");
    browser.click("#run-button");
    browser.awaitText("[data-run-verdict=AC]", "예제를 통과했습니다");
    new EditorPane(browser).submitByKeys();
    browser.awaitText("[data-verdict=WA]", "틀렸습니다");
  }

  private static void stepThroughTheReplay(Browser browser) {
    browser.click("#explanation replay-player [name=key]");
    String atTheMistake = browser.find("#explanation .position").getText();
    browser.look("wrong-answer");
    browser.find("#explanation replay-player").sendKeys(Keys.ARROW_LEFT);
    assertThat(browser.find("#explanation .position").getText()).isNotEqualTo(atTheMistake);
  }

  private static void fixItOnTheCounterexample(Browser browser) {
    var editor = new EditorPane(browser);
    String counterexample = browser.find(".counterexample pre").getDomProperty("textContent");
    browser.usePhone();
    browser.click("#explanation a[href*='from=']");
    await().until(editor::isAtHand);
    browser.look("fix-it");
    browser.useDesktop();
    browser.awaitText("#replaced", "반례");
    assertThat(editor.field("input")).isEqualTo(counterexample);

    editor.runByKeys();
    browser.find("[data-run-verdict=WA]");
    browser.find("#run .sides mark");
    browser.click("#run replay-player [name=forward]");
    browser.look("counterexample-run");

    editor.paste(
        editor
            .code()
            .replace("    for (int round", "    int left = monster.hp;\n    for (int round")
            .replace("monster.hp -=", "left -=")
            .replace("monster.hp <=", "left <="));
    browser.driver().navigate().refresh();
    editor.runByKeys();
    browser.awaitText("[data-run-verdict=AC]", "이 입력에서는");
    browser.click("#submit-button");
    browser.awaitText("[data-verdict=AC]", "맞았습니다");
    browser.look("accepted");
  }

  private static void seeTheSpikesBelowTheHero(Browser browser) {
    var editor = new EditorPane(browser);
    browser.inAnotherTab(
        () -> {
          browser.open("/problems/rpg-extreme");
          editor.typeInput("1 3\n@^M\nRU\n1 3 Boss 9 9 9 9\n");
          editor.runByKeys();
          browser.find("#run [data-tile=c64]");
          browser.find("#run replay-player").sendKeys(Keys.END);
          browser.find("#run [data-tile=c64-94]");
          browser.look("hero-on-spikes");
        });
  }

  private static void lookBackInEnglishOnAPhone(Browser browser) {
    browser.preferDark();
    browser.usePhone();
    browser.click("a[href^='/language/en']");
    browser.awaitText("[data-verdict=AC]", "Accepted");
    assertThat(browser.find(".site").getSize().getHeight()).as("Two rows").isLessThan(85);
    browser.click("h1 a");
    browser.click(".tabs a[href='#attempts']");
    browser.awaitText(".attempts li:nth-child(2)", "Wrong answer");
    browser.look("attempts");
    browser.click(".attempts a[href$='/diff']");
    browser.awaitText("ins", "int left = monster.hp;");
    browser.look("diff");
    browser.click("nav a[href='/submissions']");
    browser.awaitText("tbody tr:nth-child(2)", "Wrong answer");
    browser.look("submissions");
    browser.click(".brand");
    browser.awaitText(".problems .solved", "RPG Extreme");
    browser.look("problems");
  }
}
