package dev.simpan.server.exam;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.simpan.core.explain.Largest;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import dev.simpan.server.solve.EditorPane;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A teacher sets an exam and watches it, and a candidate sits it. */
class ExamBrowserIT {
  private final TestServer server = TestServer.searching();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final Client learner = course.add("learner", "1반");
  private final String problem =
      course.ownProblem(
          Largest.asZip(
              Largest.with(
                  "simpan.yaml", "input_format: input.format\n", "input.format", Largest.FORMAT)));
  private final String page = course.page() + "/assignments/midterm";

  @Test
  void aKoreanCandidateSitsIt() {
    sit("ko", "en");
  }

  @Test
  @Tag("full")
  void aKoreanTeacherHoldsIt() {
    sit("en", "ko");
  }

  private void sit(String own, String teachers) {
    course.add("learner", "1반");
    course.teacher().setAccess(problem, Map.of("visible", true));
    long old = TestCourse.solve(learner, problem, Largest.RIGHT);
    try (var teacher = new Browser(server, teachers)) {
      setIt(teacher, teachers);
      try (var first = new Browser(server, own)) {
        begin(first, own);
      }
      try (var second = new Browser(server, own)) {
        second.open("/signin?next=/problems/" + problem);
        second.enter(learner.name(), Client.PASSWORD);
        assertThat(new EditorPane(second).code()).isEqualTo(Largest.FROM_ZERO);
        converse(second, own, teacher, teachers);
        proctor(second, teacher, teachers);
        end(second, own, teacher, old);
      }
      assertThat(teacher.consoleErrors()).isEmpty();
    }
  }

  private void setIt(Browser teacher, String language) {
    teacher.open(course.page());
    teacher.enter(course.teacher().name(), Client.PASSWORD);
    teacher.press("[href$='kind=exam']");
    teacher.find("[name=title]").sendKeys("중간고사", Keys.TAB, "midterm");
    teacher.find("[name=problem]").sendKeys(problem);
    teacher.find("[name=networks]").sendKeys("127.0.0.0 / 8,\n::1");
    teacher.look("exam-form-" + language);
    teacher.press("#save");
    teacher.awaitText("#exam", "127.0.0.0/8");
    teacher.find("#known");
    teacher.look("exam-overview-" + language);
  }

  /** On a computer whose clock is three hours ahead. */
  private void begin(Browser browser, String language) {
    String ahead = "const trueNow = Date.now; Date.now = () => trueNow() + 3 * 3600_000";
    browser
        .driver()
        .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", ahead));
    var editor = new EditorPane(browser);
    browser.open("/signin?next=/problems/" + problem);
    browser.enter(learner.name(), Client.PASSWORD);
    editor.paste("# from before the exam\n");

    move(Map.of("opensAt", TestCourse.in(1800), "dueAt", TestCourse.in(9000)));
    browser.press("#bulletin .clock a");
    browser.awaitText(".countdown", "0:29:");
    browser.look("exam-countdown-" + language);
    browser.script("window.notReloaded = true");
    move(Map.of("opensAt", TestCourse.in(2)));
    browser.find("#marks a");
    assertThat(browser.script("return window.notReloaded")).isEqualTo(true);
    browser.look("exam-problems-" + language);

    browser.press("#marks a");
    assertThat(editor.code()).doesNotContain("from before");
    assertThat(browser.find("#show-earlier").isDisplayed()).isFalse();
    browser.find("[name=language]").sendKeys("Python");
    editor.paste(Largest.FROM_ZERO);
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> learner.get("/problems/" + problem).text().contains("max(0"));
    browser.find("#desk:not(:empty, .danger)");
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private void converse(Browser candidate, String own, Browser teacher, String teachers) {
    teacher.press("[href$='/questions']");
    teacher.find("#write textarea").sendKeys("N은 1 이상입니다.");
    teacher.press("#write button");
    candidate.awaitText("#bulletin .news", "N은 1 이상입니다.");
    candidate.look("exam-editor-" + own);
    candidate.usePhone();
    candidate.look("exam-editor-on-a-phone-" + own);
    candidate.useDesktop();
    candidate.press("#bulletin [data-read]");
    candidate.awaitNo("#bulletin .news");

    candidate.press("#bulletin [href$='/questions']");
    candidate.find("#write textarea").sendKeys("음수도 나오나요?");
    candidate.press("#write button");
    teacher.awaitText("#conversation", "음수도 나오나요?");
    teacher.find("#bulletin .news");
    teacher.look("exam-questions-staff-" + teachers);
    teacher.press("#conversation a");
    teacher.find("#answer textarea").sendKeys("네.");
    teacher.look("exam-answer-" + teachers);
    teacher.press("#answer button");
    candidate.awaitText("#conversation .notice", "네.");
    candidate.look("exam-questions-" + own);
  }

  private void proctor(Browser candidate, Browser teacher, String language) {
    teacher.open(page + "/proctor");
    candidate.open("/problems/" + problem);
    new EditorPane(candidate).submitByKeys();
    candidate.find("[data-verdict=WA]");
    teacher.awaitText("#room .mark.short", "×1");
    teacher.look("exam-proctor-" + language);
    teacher.usePhone();
    teacher.look("exam-proctor-on-a-phone-" + language);
    teacher.useDesktop();

    candidate.awaitText("#bulletin [role=timer]", "2:2");
    teacher.find("[name=minutes]").sendKeys("60", Keys.ENTER);
    candidate.awaitText("#bulletin [role=timer]", "3:2");
  }

  private void end(Browser candidate, String language, Browser teacher, long old) {
    String wrong = URI.create(candidate.driver().getCurrentUrl()).getPath();
    course.teacher().explanation(Long.parseLong(wrong.replace("/submissions/", "")));
    candidate.open(wrong);
    assertThat(candidate.find("#explanation").getText()).isEmpty();

    course.teacher().setAccess(problem, Map.of("visible", false));
    candidate.open("/problems/" + problem);
    new EditorPane(candidate).paste("# the last second\n");
    move(Map.of("dueAt", TestCourse.in(0)));
    candidate.find("#closed");
    candidate.look("exam-closed-" + language);

    candidate.open("/submissions/" + old);
    move(Map.of("dueAt", TestCourse.in(600)));
    candidate.find("#marks a");
    move(Map.of("dueAt", TestCourse.in(0)));
    candidate.find("#closed");

    teacher.open(page);
    teacher.press("#release button");
    candidate.find("#released");
    candidate.open(wrong);
    candidate.find(".counterexample");
    candidate.open("/problems/" + problem);
    assertThat(new EditorPane(candidate).code()).contains("the last second");
  }

  private void move(Map<String, String> times) {
    String route = "/api/v1" + page;
    ObjectNode terms = (ObjectNode) course.teacher().get(route).json();
    times.forEach(terms::put);
    course.teacher().putJson(route, terms).expect(200);
  }
}
