package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeacherBrowserIT {
  private final TestServer server = TestServer.shared();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"ko, 아이디", "en, Username"})
  @Tag("full")
  void fromARosterToItsExport(String language, String usernameHeading) throws IOException {
    String id = Client.unique("s");
    String section = Client.unique("1반");
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "2026학년도 명단;;\r\n;;\r\n학번;이름;수업\r\n%1$s1;김민준;%2$s\r\n%1$s2;=이서연;%2$s\r\n;박지호;%2$s\r\n"
                .formatted(id, section),
            Charset.forName("MS949"));

    try (var browser = new Browser(server, language)) {
      browser.downloadInto(folder);
      browser.open("/admin/users");
      browser.enter("admin", TestServer.ADMIN_PASSWORD);
      browser.look("users-" + language);
      browser.click("a[href='/admin/roster']");
      browser.find("[name=file]").sendKeys(roster.toString());
      browser.look("roster-" + language);
      browser.click("main .primary");
      browser.awaitText("[aria-labelledby=students]", "김민준");
      browser.awaitText("[aria-labelledby=skipped]", "박지호");
      browser.look("roster-preview-" + language);

      browser.click("[name=SECTION] [value='2']");
      browser.click("#import .primary");
      String password = browser.find(".slips .password").getText();
      browser.look("passwords-" + language);
      browser.click("header a[href^='/language/']");
      browser.click("header a[href^='/language/" + language + "']");
      browser.find("html[lang=" + language + "]");
      browser.awaitText(".slips .password", password);
      assertThat(inkOnPaperInDarkMode(browser)).isEqualTo("rgb(30, 37, 36)");
      browser.click("a[download]");
      assertThat(downloaded("passwords.csv")).contains(id + "1,김민준," + section + "," + password);

      var student = Client.signIn(server, id + "1", password);
      student.judged(student.submit("battlefield", "not Java"));
      browser.click("nav a[href='/admin/progress']");
      browser.click("option[value='" + section + "']");
      browser.click("[formaction='/admin/progress.csv']");
      assertThat(downloaded("progress-" + section + ".csv").lines())
          .satisfiesExactly(
              headings -> assertThat(headings).startsWith("\uFEFF" + usernameHeading),
              first -> assertThat(first).startsWith(id + "1,김민준," + section + ",0,CE"),
              second -> assertThat(second).startsWith(id + "2,'=이서연,"));

      browser.click("main form button");
      browser.find("option[selected]");
      browser.awaitText("tbody tr:first-child", "CE");
      browser.look("progress-" + language);
      browser.click("tbody th a");
      browser.click("[value=RESET]");
      browser.find("form[action$='/password']");
      student.get("/api/v1/me").expect(200);
      browser.look("confirm-" + language);
      browser.click("main .primary");
      Client.signIn(server, id + "1", browser.find("#secret samp").getText());
      browser.look("user-" + language);
      browser.click("header a[href='/account']");
      browser.click("#tokens button");
      browser.find("#secret samp");
      browser.look("account-" + language);

      assertThat(browser.consoleErrors()).isEmpty();
    }
  }

  private static Object inkOnPaperInDarkMode(Browser browser) {
    var dark = List.of(Map.of("name", "prefers-color-scheme", "value", "dark"));
    var driver = browser.driver();
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia", Map.of("media", "print", "features", dark));
    Object ink =
        browser.script("return getComputedStyle(document.querySelector('.password')).color");
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of());
    return ink;
  }

  private String downloaded(String name) throws IOException {
    Path file = folder.resolve(name);
    Awaitility.await().atMost(Duration.ofSeconds(60)).until(() -> file.toFile().length() > 0);
    return Files.readString(file);
  }
}
