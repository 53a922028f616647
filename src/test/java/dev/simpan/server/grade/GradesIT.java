package dev.simpan.server.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.ZipInputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class GradesIT {
  private final TestServer server = TestServer.shared();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final Client teacher = course.teacher();
  private final Client learner = course.add("learner", "A");
  private final String problem = course.ownProblem();
  private final String week = course.assign("week", TestCourse.terms(problem));
  private final String override = week + "/scores/" + learner.name() + "/" + problem;

  @Test
  void scoresFollowNewTestsUntilTheyAreFinal() {
    long id = TestCourse.solve(learner, problem, ScoredPackages.SMALL_ONLY.replace("100", "500"));
    Client assistant = course.add("assistant", "A");
    teacher.putJson(week + "/final", Map.of("final", true)).expect(200);
    teacher
        .publish(problem, new Doubling(teacher, problem).upload(Map.of("c.in", "700\n")))
        .expect(200);
    assertThat(learner.verdict(id)).isEqualTo("WA");
    TestCourse.solve(learner, problem, TestCourse.WRONG);
    teacher.putJson(week + "/final", Map.of("final", true)).expect(200);
    var moved = TestCourse.terms(problem);
    moved.put("dueAt", Instant.now().minusSeconds(3600).toString());
    course.assign("week", moved);

    assertThat(TestCourse.score(learner, week).toString())
        .contains("\"score\":100.0", "\"attempts\":1");
    assertThat(learner.get("/problems/" + problem).text()).contains("data-closes-at=\"0\"");
    assistant.get("/api/v1/submissions/" + id).expect(200);
    assistant.putJson(override, Map.of("score", 1, "reason", "A")).problem(403);
    assertThat(teacher.putJson(week, TestCourse.terms()).problem(409)).contains("final");
    teacher.delete(week).problem(409);

    course.assign("week", TestCourse.terms(problem));
    teacher.putJson(week + "/final", Map.of("final", false)).expect(200);
    assertThat(TestCourse.score(learner, week).toString())
        .contains("\"score\":0.0", "\"attempts\":2");
    teacher.publish(problem, 1).expect(200);
    learner.judged(id);
    teacher.post("/admin/submissions/" + id + "/rejudge").expect(303);
    learner.judged(id);
    assertThat(TestCourse.score(learner, week).path("score").asInt()).isEqualTo(100);
    assertThat(course.history())
        .contains("finalised", "reopened", "published version 1 of " + problem, "judged again: 1")
        .doesNotContain("version 2");
  }

  @Test
  void aJudgeErrorKeepsGradesFromBeingFinalUntilItIsOverridden() {
    long id = TestCourse.solve(learner, problem, TestCourse.WRONG);
    server.query("update submission set verdict = 'JE' where id = " + id + " returning id");

    assertThat(TestCourse.score(learner, week).path("pending").asBoolean()).isTrue();
    assertThat(teacher.putJson(week + "/final", Map.of("final", true)).problem(409))
        .contains("pending: 1");
    assertThat(teacher.putJson(override, Map.of("score", 101, "reason", "A")).problem(400))
        .contains("0 to 100");
    assertThat(teacher.putJson(override, Map.of("score", 50, "reason", " ")).problem(400))
        .contains("reason");
    teacher.putJson(override, Map.of("score", 62.5, "reason", "<b>Read by hand")).expect(200);
    teacher.putJson(week + "/final", Map.of("final", true)).expect(200);
    server.query("update submission set verdict = 'WA' where id = " + id + " returning id");

    assertThat(TestCourse.score(learner, week).toString())
        .contains("62.5", "\"pending\":false", "Read by hand");
    assertThat(learner.get(course.page() + "/assignments/week").text())
        .contains("&lt;b&gt;Read by hand", teacher.name());
    teacher.delete(override).expect(204);
    assertThat(TestCourse.score(learner, week).path("score").asInt()).isZero();
    assertThat(course.history()).contains("0 → 62.5. Reason: <b>Read by hand", "62.5 → 0");
  }

  @Test
  void newTermsMustLeaveRoomForExtensionsAndOverrides() {
    teacher.putJson(override, Map.of("score", 90, "reason", "A")).expect(200);
    teacher
        .putJson(week + "/extensions/" + learner.name(), Map.of("dueAt", "2090-01-01T00:00:00Z"))
        .expect(200);
    var terms = TestCourse.terms(problem);
    terms.putAll(Map.of("opensAt", "2091-01-01T00:00:00Z", "dueAt", "2092-01-01T00:00:00Z"));
    assertThat(teacher.putJson(week, terms).problem(409)).contains("extensions", learner.name());
    terms = TestCourse.terms();
    terms.put("problems", List.of(Map.of("slug", problem, "points", 10)));
    assertThat(teacher.putJson(week, terms).problem(409)).contains("overridden", learner.name());

    assertThat(learner.get(week).text())
        .contains("\"dueAt\":\"2090-01-01T00:00:00Z\"", "\"points\":100.0");
  }

  @Test
  void theFilesHoldWhatCountsAndNoFormula() throws IOException {
    String number = "00" + System.nanoTime();
    teacher
        .post(
            course.page() + "/roster/import",
            new Multipart().field("text", "학번,이름,분반\n" + number + ",=1+1,B\n"))
        .expect(303);
    var heavy = TestCourse.terms(problem);
    heavy.putAll(Map.of("title", "@Project", "weight", 3, "counts", "last"));
    heavy.put(
        "sections", Map.of("B", Map.of("opensAt", Instant.now().plusSeconds(3600).toString())));
    course.assign("project", heavy);
    teacher
        .putJson(week + "/scores/" + number + "/" + problem, Map.of("score", 50, "reason", "A"))
        .expect(200);
    byte[] korean = (TestCourse.RIGHT + "# 두 배\r\n").getBytes(Charset.forName("MS949"));
    long id =
        learner
            .post(
                "/api/v1/problems/" + problem + "/submissions",
                new Multipart().file("source", "..풀이.py", korean))
            .json()
            .path("id")
            .asLong();
    learner.judged(id);
    TestCourse.solve(learner, problem, TestCourse.WRONG);

    assertThat(teacher.get(course.api() + "/grades?format=csv").expect(200).text().lines())
        .containsExactly(
            "\uFEFFUsername,Name,Section,\"Week 1 (100 points, weight 1)\",\"'@Project (100 points, weight 3)\",Grade (of 100),Pending",
            learner.name() + ",,A,100,0,25,",
            number + ",'=1+1,B,50,,50,");
    assertThat(course.add("assistant", "B").get(course.api() + "/grades").text())
        .contains(number)
        .doesNotContain(learner.name());
    try (var book =
        new ReadableWorkbook(
            new ByteArrayInputStream(
                teacher.get(course.api() + "/grades?format=XLSX").expect(200).response().body()))) {
      var rows = book.getFirstSheet().read();
      assertThat(book.getSheets().map(sheet -> sheet.getName()))
          .containsExactly("Grades", "1 week", "2 project");
      assertThat(rows.get(2).getCells(0, 2))
          .extracting(Cell::getType, Cell::getText)
          .containsExactly(tuple(CellType.STRING, number), tuple(CellType.STRING, "=1+1"));
      assertThat(rows.get(1).getCell(5).asNumber()).isEqualByComparingTo("25");
    }
    assertThat(teacher.get(course.api() + "/grades?format=pdf").problem(400)).contains("pdf");
    try (var zip =
        new ZipInputStream(
            new ByteArrayInputStream(
                teacher.get(week + "/sources").expect(200).response().body()))) {
      assertThat(zip.getNextEntry().getName())
          .isEqualTo(problem + "/" + learner.name() + "/Main.py");
      assertThat(zip.readAllBytes()).isEqualTo(korean);
      assertThat(zip.getNextEntry()).isNull();
    }
    assertThat(teacher.get("/api/v1/submissions/" + id + "/source").response().body())
        .isEqualTo(korean);
  }

  @Test
  void aCommentReachesItsLearnerAndNoOtherCoursesStaff() {
    var other = TestCourse.create(course.admin());
    other.add(learner, "learner", "");
    teacher.setAccess(problem, Map.of("visible", true));
    other.assign("week", TestCourse.terms(problem));
    Client assistant = course.add("assistant", "");
    long id = TestCourse.solve(learner, problem, TestCourse.ROUNDABOUT);
    String review =
        course.page() + "/assignments/week/scores/" + TestCourse.accountOf(learner) + "/" + problem;
    Function<Integer, Multipart> comment =
        line ->
            new Multipart()
                .field(
                    "stamp",
                    Client.unique("a") + " " + TestCourse.accountOf(teacher) + " " + review)
                .field("submission", id)
                .field("action", "comment")
                .field("line", line)
                .field("text", "<i>Why a list?");

    assertThat(teacher.post(review, comment.apply(15)).expect(400).text())
        .contains("from 1 to 14", "Why a list?</textarea>");
    teacher.post(review, comment.apply(2)).expect(303);
    for (String page : List.of(review, "/submissions/" + id)) {
      assertThat(Jsoup.parse(learner.get(page).text()).select(".remarks").text())
          .contains("Line 2 parts = [number] * 2 <i>Why a list?");
    }
    assertThat(other.teacher().get("/submissions/" + id).expect(200).text())
        .doesNotContain("Why a list?");

    var remove =
        new Multipart()
            .field("action", "remove")
            .field(
                "comment",
                server.query("select id from code_comment where submission_id = " + id).get(0));
    assistant.post(review, remove).expect(403);
    teacher.post(review, remove).expect(303);
    assertThat(learner.get(review).text()).doesNotContain("Why a list?");
  }
}
