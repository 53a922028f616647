package dev.simpan.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("full")
class FormsBrowserIT {
  private static final String STORY = "\n긴 이야기 <b>&amp;\n\n</textarea> \"끝\"";

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko"})
  void whatWasTypedOutlastsTheSignIn(String language, @TempDir Path folder) throws IOException {
    var server = TestServer.shared();
    var problem = Doubling.create(Client.admin(server));
    try (var browser = new Browser(server, language)) {
      browser.open(problem.page() + "/statement/ko");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.paste("[name=markdown]", STORY);
      browser.driver().manage().deleteAllCookies();
      browser.click("[value=save]");
      browser.find("main > .notice + form [name=password]");
      browser.look("form-signed-out-" + language);
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      assertThat(browser.find("[name=markdown]").getDomProperty("value")).isEqualTo(STORY);
      browser.look("form-returned-" + language);

      browser.script(
          "document.querySelector('main form').action = '/admin/problems/gone/statement/ko'");
      browser.click("[value=save]");
      browser.awaitText("#unsent", "긴 이야기");
      browser.look("form-unsent-" + language);

      browser.open(problem.page());
      Path input = Files.writeString(folder.resolve("seven.in"), "7\n");
      browser.find("#upload [type=file]").sendKeys(input.toString());
      var cookies = browser.driver().manage().getCookies();
      browser.driver().manage().deleteAllCookies();
      browser.click("#upload button");
      browser.find("#upload [data-signed-out]:not([hidden])");
      browser.look("form-upload-signed-out-" + language);
      cookies.forEach(browser.driver().manage()::addCookie);
      browser.click("#upload button");
      browser.find("#publish");
      browser.open(problem.page());
      assertThat(browser.script("return document.querySelector('main > .notice')")).isNull();
    }
  }
}
