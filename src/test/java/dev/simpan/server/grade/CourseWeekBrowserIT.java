package dev.simpan.server.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.TestPackages;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import dev.simpan.server.solve.EditorPane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A week of a course, from an empty server to the downloaded grades. */
class CourseWeekBrowserIT {
  private static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");
  private static final String WEEK = "/courses/algo/assignments/hw1";
  private static final String WRONG = "n = int(input())\nprint(2 * n, end=' points')\n";

  @TempDir Path folder;
  private TestServer server;
  private Browser browser;
  private String language;
  private List<String> passwords;

  @Test
  @Tag("full")
  void inKorean() throws IOException {
    run("ko");
  }

  @Test
  @Tag("full")
  void inEnglish() throws IOException {
    run("en");
  }

  private void run(String language) throws IOException {
    this.language = language;
    try (var empty =
            new TestServer()
                .forAccountsAlone()
                .with("SIMPAN_SLOTS", "2")
                .with("SIMPAN_SEARCH_SECONDS", "2")
                .start();
        var opened = new Browser(empty, language)) {
      server = empty;
      browser = opened;
      browser.downloadInto(folder);
      anAdminMakesTheCourse();
      String link = theTeacherFillsIt();
      theTeacherSetsHomework();
      aLearnerJoinsAndSolvesIt(link);
      theTeacherWatchesAndMarks();
      aLearnerIsLate();
      theTeacherFilesTheGrades();
      // One form was refused on purpose.
      assertThat(browser.consoleErrors()).singleElement().asString().contains("400");
    }
  }

  private void anAdminMakesTheCourse() {
    Client.visitor(server)
        .postJson("/api/v1/users", Client.credentials("teacher", Client.PASSWORD))
        .expect(201);
    signIn("admin", TestServer.ADMIN_PASSWORD, "/admin");
    browser.click(".tabs [href='/courses']");
    Map.of("title", "알고리즘 기초", "slug", "algo", "teacher", "teacher", "zone", "Asia/Seoul")
        .forEach((name, value) -> browser.paste("#create [name=" + name + "]", value));
    look("courses");
    browser.press("#create button");
    browser.awaitText(".course-name", "Asia/Seoul");
  }

  private String theTeacherFillsIt() throws IOException {
    signIn("teacher", Client.PASSWORD, "/");
    browser.click("#agenda a");
    browser.click(".notice a");
    browser.click("a[href$='/roster']");
    browser.find("[name=file]").sendKeys(roster().toString());
    browser.press("main .primary");
    browser.awaitText("[aria-labelledby=students]", "이서연");
    look("course-roster");
    browser.press("#import .primary");
    browser.find(".slips");
    passwords =
        browser.driver().findElements(By.cssSelector(".password")).stream()
            .map(WebElement::getText)
            .toList();
    browser.click(".tabs [href$='/members']");
    browser.find("#new-link [name=section]").sendKeys("2반", Keys.ENTER);
    String link = browser.find(".link code").getText();
    look("course-members");
    browser.click("tbody tr:last-child a");
    browser.find("#reset button");
    look("course-member");
    return link.substring(link.indexOf("/join/"));
  }

  private void theTeacherSetsHomework() throws IOException {
    browser.click(".tabs [href$='/problems']");
    browser.click("a[href^='/admin/import']");
    browser.paste("[name=slug]", "double");
    var files = TestPackages.doubling().with("input_validators/check.py", TestPackages.VALIDATOR);
    browser.find("[name=package]").sendKeys(files.zipIn(folder).toString());
    look("course-import");
    browser.press("form[data-upload] .primary");
    browser.press("#publish");
    Awaitility.await()
        .until(
            () -> !server.query("select id from problem where published_id is not null").isEmpty());

    browser.open("/courses/algo");
    browser.click("a[href$='/new-assignment']");
    browser.find("[name=title]").sendKeys("1주차: 입출력");
    browser.paste("[name=description]", "Print $2n$, and **nothing else**.");
    browser.find("#problems li:nth-child(2) input").sendKeys("double");
    browser.press("#problems li:nth-child(2) button");
    browser.awaitText("#problems li:first-child small", "Double");
    browser.paste("[name=opensAt]", inHours(-48));
    browser.paste("[name=dueAt]", inHours(-72));
    browser.paste("[name=lateUntil]", inHours(120));
    browser.paste("[name=penalty]", "20");
    browser.click("[name=language][value=python]");
    browser.click("summary");
    browser.press("#save");
    browser.find("[role=alert]");
    browser.paste("[name=dueAt]", inHours(80));
    browser.click("summary");
    look("assignment-form");
    browser.press("#save");
    browser.awaitText(".duties", "Double");
  }

  private void aLearnerJoinsAndSolvesIt(String link) {
    browser.click("header form button");
    browser.find("header [href^='/signin']");
    browser.open(link);
    look("course-join");
    browser.click("main [href^='/signup']");
    browser.enter("jiho", Client.PASSWORD);
    browser.press("main .primary");
    browser.awaitText(".duties", "0 / 100");
    browser.open("/");
    look("agenda");
    browser.click("#agenda .duties a");
    browser.click("#marks a");
    browser.click("[name=language] [value=java]");
    browser.awaitText("[data-when=LANGUAGE]", "Python");
    submit(TestCourse.ROUNDABOUT);
  }

  private void theTeacherWatchesAndMarks() {
    signIn("teacher", Client.PASSWORD, WEEK + "/scores");
    browser.awaitText("#scores .full", "100");
    browser.script("document.querySelector('.full').focus()");
    TestCourse.solve(
        Client.signIn(server, "0071", passwords.get(0)),
        "double",
        TestCourse.ROUNDABOUT.replace("parts", "halves"));
    Client stuck = Client.signIn(server, "0072", passwords.get(1));
    IntStream.range(0, 3)
        .forEach(again -> stuck.explanation(TestCourse.solve(stuck, "double", WRONG)));
    browser.awaitText("#scores .short", "3");
    assertThat(browser.driver().switchTo().activeElement().getText()).startsWith("100");
    look("scores");

    browser.press("#scores .short");
    browser.click("#L2");
    browser.driver().switchTo().activeElement().sendKeys("숫자만 출력하세요.", Keys.TAB, Keys.ENTER);
    browser.find("#L2.commented");
    browser.press("[rel=next]");
    browser.awaitText("h1", "jiho");
    browser.paste("[name=score]", "95");
    browser.find("[name=reason]").sendKeys("Too roundabout", Keys.ENTER);
    browser.awaitText("#score h2", "95");
    browser.press("[rel=prev]");
    browser.find(".remarks");
    look("review");

    browser.open(WEEK + "/lesson");
    browser.awaitText("#not-begun", "최하은");
    browser.awaitText("#stuck", "이서연");
    browser.awaitText(".topic-of-lesson .block + p", "0072");
    look("lesson");
    browser.click(".pills [href$='/similarity']");
    browser.awaitText("#ranking .duties", "100%");
    look("similarity");
    browser.click("#ranking a");
    browser.press(".passages a");
    look("similar-pair");

    // In place of waiting for the end of the week, one learner's deadline comes to meet her.
    browser.open(WEEK);
    browser.click("#extend [value='0072']");
    browser.paste(
        "#extend [name=dueAt]",
        LocalDateTime.now(SEOUL).plusSeconds(1).truncatedTo(ChronoUnit.SECONDS).toString());
    browser.press("#extend button");
    browser.awaitText("#extensions .facts", "이서연");
    look("assignment");
  }

  private void aLearnerIsLate() {
    signIn("0072", passwords.get(1), WEEK);
    browser.click("#marks .facts a");
    browser.awaitText(".remarks", "숫자만 출력하세요.");
    browser.click("h1 a");
    browser.click("[name=language] [value=python]");
    browser.awaitText("[data-when=LATE]", "20%");
    look("editor-late");
    submit(TestCourse.RIGHT);
    browser.open(WEEK);
    browser.awaitText("#marks", "80 / 100");
    look("homework");
    browser.click(".course-name a");
    browser.awaitText("main > .facts", "80");
    look("course-learner");
  }

  private void theTeacherFilesTheGrades() throws IOException {
    signIn("teacher", Client.PASSWORD, WEEK + "/scores");
    browser.click("#final [type=checkbox]");
    browser.press("#final button");
    browser.find("h1 .tag");
    for (String page : List.of("", "/history", "/settings", "/copy", "/problems", "/grades")) {
      browser.open("/courses/algo" + page);
      look("course" + page.replace('/', '-'));
    }
    browser.press("[value=xlsx]");
    Path file = folder.resolve("algo-grades.xlsx");
    Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> file.toFile().length() > 0);
    try (var book = new ReadableWorkbook(file.toFile())) {
      assertThat(
              book.getFirstSheet().read().stream()
                  .skip(1)
                  .map(
                      row ->
                          row.getCells(0, 5).stream()
                              .map(Cell::getText)
                              .collect(Collectors.joining(" "))))
          .containsExactly(
              "0071 김민준 1반 100.0 100.0",
              "0072 이서연 1반 80.0 80.0",
              "0073 최하은 2반 0.0 0.0",
              "jiho  2반 95.0 95.0");
    }
  }

  private void submit(String source) {
    browser.click("[name=language] [value=python]");
    var editor = new EditorPane(browser);
    editor.paste(source);
    editor.submitByKeys();
    browser.find("#result .verdict-AC");
  }

  private void signIn(String name, String password, String next) {
    browser.open("/api-docs");
    browser.driver().manage().deleteAllCookies();
    browser.open("/signin?next=" + next);
    browser.enter(name, password);
  }

  /** On a wide screen and on a phone. */
  private void look(String name) {
    browser.look(name + "-" + language);
    browser.usePhone();
    browser.look(name + "-phone-" + language);
    browser.useDesktop();
  }

  private Path roster() throws IOException {
    Path file = folder.resolve("roster.xlsx");
    List<String> cells =
        List.of("학번", "이름", "분반", "0071", "김민준", "1반", "0072", "이서연", "1반", "0073", "최하은", "2반");
    try (var out = Files.newOutputStream(file);
        var book = new Workbook(out, "Test", null)) {
      var sheet = book.newWorksheet("명단");
      IntStream.range(0, cells.size()).forEach(i -> sheet.value(i / 3, i % 3, cells.get(i)));
    }
    return file;
  }

  private static String inHours(int hours) {
    return LocalDateTime.now(SEOUL).plusHours(hours).truncatedTo(ChronoUnit.MINUTES).toString();
  }
}
