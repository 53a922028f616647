package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LearnerBrowserIT {
  private static final Path EXAMPLES = TestServer.ROOT.resolve("problems/battlefield/submissions");

  @Test
  void fromSignUpToAVerdict() throws IOException {
    try (var browser = new Browser(TestServer.shared(), "ko")) {
      browser.open("/");
      browser.look("problems");
      browser.click("a[href='/problems/battlefield']");
      browser.click("header a[href^='/signup']");
      browser.look("signup");
      browser.enter(Client.unique("학생"), Client.PASSWORD);

      browser.awaitText("article", "예제 입력 1");
      browser.paste(
          "[name=code]", Files.readString(EXAMPLES.resolve("wrong_answer/NoTurnWhenBlocked.java")));
      browser.look("solve");
      browser.click("#submit .primary");
      browser.awaitText("[data-verdict=WA]", "틀렸습니다");
      assertThat(browser.find("#evidence mark").getText()).isNotEmpty();
      browser.look("wrong-answer");

      browser.click("h1 a");
      browser
          .find("[name=source]")
          .sendKeys(EXAMPLES.resolve("accepted/Battlefield.java").toString());
      browser.click("#submit .primary");
      browser.awaitText("[data-verdict=AC]", "맞았습니다");
      browser.look("accepted");

      browser.click("a[href^='/language/en']");
      browser.awaitText("[data-verdict=AC]", "Accepted");
      browser.click("nav a[href='/submissions']");
      browser.awaitText("tbody tr:nth-child(2)", "Wrong answer");
      browser.look("submissions");
      assertThat(browser.consoleErrors()).isEmpty();
    }
  }
}
