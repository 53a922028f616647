package dev.simpan.server.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the scores of seeded histories, which are written into the database, to a plain model. */
class ScoreModelIT {
  private static final int LEARNERS = 120;
  private static final Instant DUE = Instant.parse("2020-03-10T00:00:00Z");
  private static final double POINTS = 30;

  private final TestServer server = TestServer.shared();

  /** {@code hours} are after the deadline. Of 100, it has {@code points} unless it is unjudged. */
  private record Sent(int learner, int hours, String status, String verdict, int points) {
    int daysLate() {
      return Math.max(0, Math.floorDiv(hours + 23, 24));
    }

    double kept() {
      return Math.max(0, 100 - 40 * daysLate());
    }

    boolean judged() {
      return verdict != null && !verdict.equals("JE");
    }

    boolean settled() {
      return judged() && status.equals("DONE");
    }

    double worth() {
      return judged() ? POINTS * points * kept() / 10_000 : 0;
    }
  }

  @Test
  void bestAndLastAgreeWithTheModel() {
    var course = TestCourse.create(Client.admin(server));
    String problem = course.ownProblem(TestZip.of(ScoredPackages.groups()));
    List<Sent> history = history(new Random(16));
    store(course, problem, history);
    var terms = TestCourse.terms();
    terms.putAll(
        Map.of("opensAt", DUE.minus(Duration.ofHours(48)).toString(), "dueAt", DUE.toString()));
    terms.putAll(
        Map.of("lateUntil", DUE.plus(Duration.ofHours(72)).toString(), "latePenaltyPercent", 40));
    terms.put("problems", List.of(Map.of("slug", problem, "points", POINTS)));

    for (String rule : List.of("best", "last")) {
      terms.put("counts", rule);
      String scores = course.assign("week", terms) + "/scores?cursor=";
      var rows = new ArrayList<JsonNode>();
      for (String cursor = ""; cursor != null; ) {
        JsonNode page = course.teacher().get(scores + cursor).expect(200).json();
        page.path("items").forEach(rows::add);
        cursor = page.path("next").textValue();
      }
      assertThat(rows).hasSize(LEARNERS).anyMatch(row -> row.at("/problems/0/pending").asBoolean());
      for (JsonNode row : rows) {
        int learner = Integer.parseInt(row.path("name").asText());
        check(
            rule,
            history.stream()
                .filter(sent -> sent.learner == learner && sent.hours >= -48 && sent.hours <= 72)
                .toList(),
            row.at("/problems/0"));
      }
    }
    // Other tests share this server, and must find no submission that waits for ever.
    server.query(
        "update submission set status = 'DONE', verdict = 'WA' where file_name = 'seeded' returning id");
  }

  private static void check(String rule, List<Sent> counted, JsonNode score) {
    boolean best = rule.equals("best");
    Comparator<Sent> order =
        best ? Comparator.comparingDouble(Sent::worth) : Comparator.comparingInt(Sent::hours);
    Optional<Sent> chosen = counted.stream().filter(Sent::judged).max(order);
    double sure = counted.stream().filter(Sent::settled).mapToDouble(Sent::worth).max().orElse(0);
    boolean pending =
        best
            ? counted.stream()
                .anyMatch(sent -> !sent.settled() && POINTS * sent.kept() / 100 > sure + 1e-9)
            : counted.stream().max(order).filter(sent -> !sent.settled()).isPresent();

    assertThat(score.path("score").asDouble())
        .as("%s of %s", rule, counted)
        .isCloseTo(chosen.map(Sent::worth).orElse(0.0), within(0.006));
    assertThat(score.path("pending").asBoolean()).as("%s of %s", rule, counted).isEqualTo(pending);
    assertThat(score.path("attempts").asInt()).isEqualTo(counted.size());
    if (!best && chosen.isPresent()) {
      assertThat(score.path("late").asBoolean()).isEqualTo(chosen.get().hours > 0);
    }
  }

  private static List<Sent> history(Random random) {
    var history = new ArrayList<Sent>();
    for (int learner = 0; learner < LEARNERS; learner++) {
      for (int step : random.ints(-5, 8).distinct().limit(random.nextInt(6)).toArray()) {
        int hours = 12 * step;
        history.add(
            switch (random.nextInt(10)) {
              case 0 -> new Sent(learner, hours, "QUEUED", null, 0);
              case 1 -> new Sent(learner, hours, "DONE", "JE", 0);
              case 2 -> new Sent(learner, hours, "RUNNING", "AC", 100);
              case 3, 4 -> new Sent(learner, hours, "DONE", "AC", 100);
              default -> new Sent(learner, hours, "DONE", "WA", random.nextInt(100));
            });
      }
    }
    return history;
  }

  private void store(TestCourse course, String problem, List<Sent> history) {
    String values =
        history.stream()
            .map(
                s ->
                    "(%d, %d, '%s', %s, %d)"
                        .formatted(
                            s.learner,
                            s.hours,
                            s.status,
                            s.verdict == null ? null : "'" + s.verdict + "'",
                            s.points))
            .collect(Collectors.joining(","));
    server.query(
        """
        with made as (
          insert into account (username, display_name, password_hash, admin, disabled)
          select '%1$s-' || n, n, '', false, true from generate_series(0, %2$d - 1) n returning id, display_name
        ), members as (
          insert into membership select course.id, made.id, 'LEARNER', '', '', '2020-01-01' from made, course where slug = '%1$s'
        ), sent as (
          select nextval('submission_id_seq') as id, nextval('judgement_id_seq') as judgement_id, made.id as account_id,
            problem.id as problem_id, published_id, hours, status, verdict, points
          from (values %3$s) v(learner, hours, status, verdict, points) join made on display_name = learner::text, problem
          where slug = '%4$s'
        ), judgements as (
          insert into judgement (id, submission_id, revision_id, verdict, score, max_score, grading_key, toolchain, time_ms, memory_kib, details)
          overriding system value
          select judgement_id, id, published_id, verdict, points, 100, '', '', 0, 0, '{}' from sent where verdict is not null
        )
        insert into submission (id, account_id, problem_id, revision_id, judgement_id, verdict, status, created_at,
          language, file_name, source, attempt, tests_done)
        overriding system value
        select id, account_id, problem_id, published_id, case when verdict is not null then judgement_id end, verdict, status,
          timestamptz '%5$s' + hours * interval '1 hour', 'python', 'seeded', '', 1, 0
        from sent returning id
        """
            .formatted(course.slug(), LEARNERS, values, problem, DUE));
  }
}
