package dev.simpan.server.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminBrowserIT {
  @Test
  void aStrongerTestTurnsAVerdictAndTheEarlierRevisionTurnsItBack(@TempDir Path folder)
      throws IOException {
    var server = TestServer.shared();
    var problem = Doubling.create(Client.admin(server));
    var learner = Client.newLearner(server);
    long id = learner.submit(problem.slug(), Doubling.WRONG_FROM_100);
    assertThat(learner.verdict(id)).isEqualTo("AC");
    var fromWindows =
        Map.of(
            "새 폴더\\큰 수.IN", "\uFEFF500\r\n",
            "새 폴더\\큰 수.out", "1000\r\n",
            "새 폴더\\Thumbs.db", "\0",
            "__MACOSX/._큰 수.in", "\0");
    Path zip =
        Files.write(
            folder.resolve("tests.zip"), Doubling.zip(fromWindows, Charset.forName("MS949")));

    try (var browser = new Browser(server, "en")) {
      browser.open("/admin");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.look("admin-problems");
      browser.click("a[href='" + problem.page() + "']");
      browser.find("#upload [type=file]").sendKeys(zip.toString());
      browser.look("admin-problem");
      browser.click("#upload button");

      browser.awaitText("#changes", "#" + id);
      assertThat(browser.find("#changes tbody tr").getText())
          .containsSubsequence(learner.name(), "AC", "WA", "큰 수");
      browser.awaitText("#warnings", "Thumbs.db");
      browser.look("admin-preview");
      assertThat(learner.verdict(id)).isEqualTo("AC");

      browser.click("#publish");
      browser.awaitText("h1", "Published");
      browser.open("/submissions/" + id);
      browser.awaitText("[data-verdict=WA]", "The tests changed");
      browser.awaitText("#evidence", "큰 수");
      browser.look("admin-submission");

      browser.open(problem.page());
      browser.click("#history a[href$='/revisions/1']");
      browser.look("admin-earlier-revision");
      browser.click("#publish");
      browser.find("h1 .good");
      assertThat(learner.verdict(id)).isEqualTo("AC");

      for (String page : List.of("/statement/ko", "/revisions/2/tests/4")) {
        browser.open(problem.page() + page);
        browser.look("admin" + page.replace('/', '-'));
      }
      browser.open("/admin/status");
      browser.find(".worker .level-OK");
      browser.look("admin-status");
      assertThat(browser.consoleErrors()).isEmpty();
    }
  }
}
