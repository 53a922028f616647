package dev.simpan.server.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** What counts, to the microsecond, and what a form or a script is told about bad terms. */
class DeadlineIT {
  private static final Duration TICK = Duration.ofNanos(1000);
  private static final TestServer SERVER = TestServer.shared();
  private static final TestCourse COURSE = TestCourse.create(Client.admin(SERVER));
  private static final String PROBLEM = COURSE.ownProblem();

  private final Client learner = COURSE.add("learner", "A");
  private final String slug = Client.unique("week");
  private final Map<String, Object> terms = TestCourse.terms(PROBLEM);
  private final String week = COURSE.assign(slug, terms);

  @Test
  void eachBoundBelongsToTheTimeThatCounts() {
    Instant sent = receivedAt(TestCourse.solve(learner, PROBLEM, TestCourse.RIGHT));
    terms.put("opensAt", sent.minus(Duration.ofDays(30)).toString());

    assertThat(with("dueAt", sent)).isEqualTo("100.0");
    assertThat(with("dueAt", sent.minus(TICK))).isEqualTo("none");
    terms.put("latePenaltyPercent", 30);
    assertThat(with("lateUntil", sent)).isEqualTo("70.0 late");
    assertThat(with("dueAt", sent.minus(Duration.ofDays(1)))).isEqualTo("70.0 late");
    assertThat(with("dueAt", sent.minus(Duration.ofDays(1)).minus(TICK))).isEqualTo("40.0 late");
    assertThat(with("dueAt", sent.minus(Duration.ofDays(4)))).isEqualTo("0.0 late");
    assertThat(with("lateUntil", sent.minus(TICK))).isEqualTo("none");
    terms.remove("lateUntil");
    terms.put("dueAt", sent.plusSeconds(3600).toString());
    assertThat(with("opensAt", sent)).isEqualTo("100.0");
    assertThat(with("opensAt", sent.plus(TICK))).isEqualTo("none");
  }

  @Test
  void anExtensionComesBeforeTheSectionsTimesAndThoseBeforeTheAssignments() {
    Instant sent = receivedAt(TestCourse.solve(learner, PROBLEM, TestCourse.RIGHT));
    String extension = week + "/extensions/" + learner.name();

    assertThat(with("dueAt", sent.minus(TICK))).isEqualTo("none");
    assertThat(with("sections", Map.of("B", Map.of("dueAt", sent.toString())))).isEqualTo("none");
    assertThat(with("sections", Map.of("A", Map.of("dueAt", sent.toString())))).isEqualTo("100.0");
    COURSE.teacher().putJson(extension, Map.of("dueAt", sent.minus(TICK).toString())).expect(200);
    assertThat(with("title", "Replaced")).isEqualTo("none");
    COURSE.teacher().delete(extension).expect(204);
    assertThat(score()).isEqualTo("100.0");
    assertThat(with("languages", List.of("Java", "pypy"))).isEqualTo("none");
    assertThat(COURSE.history())
        .contains(
            "withdrew the extension of " + learner.name(),
            "Languages: – → Java",
            COURSE.teacher().name());
  }

  @Test
  void aSubmissionIsInTimeHoweverLongItWaits() throws SQLException {
    var threads = Executors.newCachedThreadPool();
    List<CompletableFuture<Long>> sent;
    Instant due;
    // More than the route takes at once, so that some wait before it and some in it.
    try (var connection = SERVER.database().connect()) {
      connection.setAutoCommit(false);
      connection
          .createStatement()
          .execute("select from account where username = '" + learner.name() + "' for update");
      sent =
          Stream.generate(
                  () ->
                      CompletableFuture.supplyAsync(
                          () -> learner.submit(PROBLEM, "a.py", "print("), threads))
              .limit(6)
              .toList();
      Awaitility.await()
          .during(Duration.ofSeconds(2))
          .atMost(Duration.ofMinutes(1))
          .until(
              () ->
                  !SERVER
                      .query("select pid from pg_stat_activity where wait_event_type = 'Lock'")
                      .isEmpty());
      assertThat(sent).noneMatch(CompletableFuture::isDone);
      due = Instant.now();
    }
    sent.forEach(CompletableFuture::join);
    threads.shutdown();
    with("dueAt", due);

    assertThat(TestCourse.score(learner, week).path("attempts").asInt()).isEqualTo(6);
  }

  @Test
  void badTermsAreRefusedByName() {
    Map.of(
            Map.of("dueAt", "2027-02-30T10:00:00Z"), "dueAt: \"2027-02-30",
            Map.of("opensAt", "2027-03-05T10:00"), "with an offset",
            Map.of("dueAt", "2001-01-01T00:00:00Z"), "must be after the opening",
            Map.of("lateUntil", "2001-01-01T00:00:00Z"), "before the deadline",
            Map.of("sections", Map.of("B", Map.of("dueAt", "2001-01-01T00:00:00Z"))), "section B",
            Map.of("problems", List.of(Map.of("slug", "none", "points", 1))), "no problem \"none\"",
            Map.of("problems", List.of(Map.of("slug", PROBLEM, "points", "many"))),
                "problems.0.points",
            Map.of("latePenaltyPercent", 101), "from 0 to 100",
            Map.of("latePenalty", 10), "no field \"latePenalty\"",
            Map.of("languages", List.of("cobol")), "cobol")
        .forEach(
            (change, cause) -> {
              var changed = new HashMap<>(terms);
              changed.putAll(change);
              assertThat(COURSE.teacher().putJson(week, changed).problem(400)).contains(cause);
            });
    JsonNode stored = COURSE.teacher().get(week).json();
    assertThat(COURSE.teacher().putJson(week, stored).expect(200).json()).isEqualTo(stored);
  }

  @Test
  void aRefusedFormKeepsAllThatWasTyped() {
    var form =
        new Multipart()
            .field("title", "<둘째 주>")
            .field("opensAt", "2030-01-07T09:00")
            .field("dueAt", "2030-01-06T09:00");
    form.field("counts", "last").field("language", "c").field("description", "Read this");
    IntStream.range(0, 7)
        .forEach(row -> form.field("problem", row == 1 ? "" : "p" + row).field("points", row));
    var page =
        Jsoup.parse(
            COURSE.teacher().post(COURSE.page() + "/new-assignment", form).expect(400).text());

    assertThat(page.select("[role=alert]").text()).contains("must be after the opening");
    assertThat(
            page.select("#terms [name=title], [name=dueAt], [selected], [checked]")
                .eachAttr("value"))
        .containsExactly("<둘째 주>", "2030-01-06T09:00", "last", "c");
    assertThat(page.select("[name=problem]").eachAttr("value"))
        .containsExactly("p0", "", "p2", "p3", "p4", "p5", "p6");
    assertThat(page.select("textarea").text()).isEqualTo("Read this");
  }

  private Instant receivedAt(long id) {
    return Instant.parse(learner.judged(id).path("receivedAt").asText());
  }

  private String with(String field, Object value) {
    terms.put(field, value instanceof Instant time ? time.toString() : value);
    COURSE.assign(slug, terms);
    return score();
  }

  private String score() {
    JsonNode score = TestCourse.score(learner, week);
    return score.path("attempts").asInt() == 0
        ? "none"
        : score.path("score").asText() + (score.path("late").asBoolean() ? " late" : "");
  }
}
