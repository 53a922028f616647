package dev.simpan.server.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A contest from its link to its reveal, on pages that are never reloaded. */
class ContestBrowserIT {
  private static final String ROWS =
      "return [...document.querySelectorAll('#board tbody tr')].map(row => [...row.cells].map(cell => cell.textContent.trim()).join('|'))";

  private final TestServer server = TestServer.shared();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final String[] problems = {course.ownProblem(), course.ownProblem()};
  private final Map<String, Object> fields =
      new HashMap<>(
          Map.of(
              "title", "가을 코딩 대회", "opensAt", TestCourse.in(-1800), "dueAt", TestCourse.in(3600)));
  private final String page = course.page() + "/assignments/cup";

  @Test
  @Tag("full")
  void aKoreanTeacherRevealsIt() {
    run("en", "ko");
  }

  @Test
  @Tag("full")
  void aKoreanContestantWatchesIt() {
    run("ko", "en");
  }

  private void run(String own, String teachers) {
    Client leader = course.add("learner", "");
    Client unlucky = course.add("learner", "");
    Client idle = course.add("learner", "");
    Client newcomer = Client.newLearner(server);
    hold();
    course.teacher().postForm(course.page() + "/members/links", Map.of()).expect(303);
    try (var teacher = new Browser(server, teachers);
        var watcher = new Browser(server, own)) {
      teacher.open(page);
      teacher.enter(course.teacher().name(), Client.PASSWORD);
      String link = teacher.find("#exam .link code").getText();
      teacher.look("contest-overview-" + teachers);
      teacher.press("[href$='/edit']");
      teacher.find("[name=publicScoreboard]").sendKeys(Keys.SPACE);
      teacher.look("contest-form-" + teachers);
      teacher.press("#save");
      teacher.find("#exam");
      teacher.press("[href$='/scoreboard']");
      teacher.press("#projector");
      fields.put("publicScoreboard", true);

      watcher.open(link.substring(link.indexOf("/join/")));
      watcher.press("main [href^='/signin']");
      watcher.enter(newcomer.name(), Client.PASSWORD);
      watcher.press("main form button");
      watcher.awaitText("#marks", "B. ");
      watcher.press("[href$='/scoreboard']");
      watcher.find("#board .own");
      watcher.script("window.notReloaded = true");

      TestCourse.solve(leader, problems[0], TestCourse.WRONG);
      TestCourse.solve(leader, problems[0], TestCourse.RIGHT);
      TestCourse.solve(unlucky, problems[1], TestCourse.WRONG);
      course.teacher().delete(course.api() + "/members/" + idle.name()).expect(204);
      watcher.awaitText("#board tbody tr:first-child .first", "★+1");
      fields.put("freezeAt", TestCourse.in(0));
      hold();
      TestCourse.solve(unlucky, problems[1], TestCourse.WRONG);
      TestCourse.solve(newcomer, problems[0], TestCourse.RIGHT);
      TestCourse.solve(newcomer, problems[1], TestCourse.RIGHT);
      watcher.find("#board .own .open + .open");
      watcher.find("#frozen");
      assertShowsWhatANewPageWould(watcher);
      watcher.look("contest-frozen-" + own);
      watcher.usePhone();
      watcher.look("contest-on-a-phone-" + own);
      watcher.useDesktop();

      reveal(teacher, teachers);
      watcher.awaitNo("#frozen");
      watcher.awaitText("#board tbody tr:first-child.own .first", "★+");
      assertShowsWhatANewPageWould(watcher);
      assertThat(watcher.script("return window.notReloaded")).isEqualTo(true);
      assertThat(watcher.consoleErrors()).isEmpty();
      assertThat(teacher.consoleErrors()).isEmpty();
    }
  }

  private void reveal(Browser teacher, String language) {
    assertThat(teacher.find("#reveal").isDisplayed()).isFalse();
    fields.put("dueAt", TestCourse.in(0));
    hold();
    teacher.find("[data-revealable]");
    teacher.press("#reveal-next");
    teacher.find("#board .revealed:not(:has(.open))");
    teacher.find("#board .open");
    teacher.look("contest-reveal-" + language);
    teacher.press("#reveal-next");
    teacher.awaitNo("#board .open");
    teacher.awaitNo("#frozen");
  }

  private void assertShowsWhatANewPageWould(Browser watcher) {
    List<String> rows =
        Jsoup.parse(Client.visitor(server).get(page + "/scoreboard").expect(200).text())
            .select("#board tbody tr")
            .stream()
            .map(
                row ->
                    row.children().stream()
                        .map(cell -> cell.wholeText().strip())
                        .collect(Collectors.joining("|")))
            .toList();
    assertThat(rows).hasSize(3).isEqualTo(watcher.script(ROWS));
  }

  private void hold() {
    course.assign("cup", TestCourse.terms("contest", fields, problems));
  }
}
