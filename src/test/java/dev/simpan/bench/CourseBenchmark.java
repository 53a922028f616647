package dev.simpan.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.similarity.Coursework;
import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scores and the gradebook of a large course, and the search for copied work. */
class CourseBenchmark {
  private static final int LEARNERS = 500;
  private static final int ASSIGNMENTS = 15;
  private static final int PROBLEMS = 6;
  private static final int SUBMISSIONS = 200_000;
  private static final int SOURCES = 300;
  private static final int COPIES = 20;
  private static final int TOP = 25;
  private static final int ROUNDS = 15;
  private static final List<String> LANGUAGES = List.of("java", "c", "cpp", "python");

  @Test
  void measure() throws Exception {
    try (var server =
        new TestServer()
            .forAccountsAlone()
            .withDefaults()
            .with("SIMPAN_SEARCH_SECONDS", "0")
            .start()) {
      Client learner = SeededLearners.create(server, LEARNERS).get(0);
      var course = TestCourse.create(Client.admin(server));
      String passFail = course.ownProblem();
      String scored = course.ownProblem(TestZip.of(ScoredPackages.groups()));
      TestCourse.solve(course.teacher(), passFail, TestCourse.WRONG);
      for (int week = 0; week < ASSIGNMENTS; week++) {
        var slugs = new String[PROBLEMS];
        for (int place = 0; place < PROBLEMS; place++) {
          slugs[place] = "p" + (week * PROBLEMS + place);
          var copy = new Multipart().field("action", "copy").field("slug", slugs[place]);
          course
              .teacher()
              .post("/admin/problems/" + (place % 3 == 0 ? scored : passFail), copy)
              .expect(303);
        }
        var terms = TestCourse.terms(slugs);
        terms.putAll(Map.of("opensAt", "2020-01-01T00:00:00Z", "dueAt", "2020-01-08T00:00:00Z"));
        terms.putAll(Map.of("lateUntil", "2020-01-12T00:00:00Z", "latePenaltyPercent", 10));
        course.assign("w" + week, terms);
      }
      fill(server);
      time(course, learner);
      compare(course, passFail);
    }
  }

  private static void time(TestCourse course, Client learner) {
    String week = course.page() + "/assignments/w7";
    var pages = new LinkedHashMap<String, Runnable>();
    Stream.of(
            week + "/scores",
            week + "/scores?page=10",
            "/api/v1" + week + "/scores",
            week + "/scores/7/p43",
            week + "/lesson",
            course.page() + "/grades",
            course.page() + "/grades?page=10",
            "/admin/submissions",
            "/submissions/5000",
            course.api() + "/grades?format=csv",
            course.api() + "/grades?format=xlsx",
            "/api/v1" + week + "/sources")
        .forEach(
            path ->
                pages.put(
                    path.replace(course.page(), "/C"),
                    () -> course.teacher().get(path).expect(200)));
    Stream.of("/", course.page(), "/problems/p43")
        .forEach(
            path ->
                pages.put(
                    "a learner's " + path.replace(course.page(), "/C"),
                    () -> learner.get(path).expect(200)));
    pages.forEach(
        (name, load) -> {
          List<Double> times =
              Stream.generate(() -> Figures.milliseconds(load)).limit(ROUNDS).toList();
          Figures.print(name, "%.0f ms (the first %.0f)", Figures.median(times), times.get(0));
        });
  }

  /** The last {@link #COPIES} learners copy, and write up to a third of the statements anew. */
  private static void compare(TestCourse course, String problem) throws SQLException {
    var terms = TestCourse.terms(problem);
    String week = course.assign("copied", terms);
    long lines = 0;
    try (var connection = course.admin().server().database().connect();
        var insert =
            connection.prepareStatement(
                """
                insert into submission (account_id, problem_id, revision_id, created_at, language, file_name, source,
                  status, verdict, judgement_id, attempt, tests_done)
                select account.id, problem.id, published_id, now(), ?, 'a', ?, 'DONE', 'WA', 1, 1, 0
                from account, problem where username = ? and slug = ?
                """)) {
      for (int learner = 1; learner <= SOURCES; learner++) {
        int copy = learner - (SOURCES - COPIES);
        int author = copy > 0 ? copy : learner;
        String language = LANGUAGES.get(author % LANGUAGES.size());
        String source = Coursework.of(language, author, learner, Math.max(0, copy) / 3.0 / COPIES);
        lines += source.lines().count();
        insert.setString(1, language);
        insert.setBytes(2, source.getBytes(UTF_8));
        insert.setString(3, "learner" + learner);
        insert.setString(4, problem);
        insert.execute();
      }
    }
    long start = System.nanoTime();
    JsonNode found = course.teacher().get(week + "/similarity?wait=60").expect(200).json();
    Figures.print(
        "Likeness of %d sources of %d lines".formatted(SOURCES, lines / SOURCES),
        "%.1f s, %s",
        (System.nanoTime() - start) / 1e9,
        found.path("status").asText());
    Map<Boolean, List<Double>> top =
        found
            .path("pairs")
            .valueStream()
            .limit(TOP)
            .collect(
                Collectors.partitioningBy(
                    CourseBenchmark::isACopy,
                    Collectors.mapping(
                        pair -> pair.path("similarity").asDouble(), Collectors.toList())));
    Figures.print(
        "Of %d disguised copies, in the top %d pairs".formatted(COPIES, TOP),
        "%d (the least %.2f; the most of the others %.2f)",
        top.get(true).size(),
        top.get(true).stream().min(Double::compare).orElse(0.0),
        top.get(false).stream().max(Double::compare).orElse(0.0));
  }

  private static boolean isACopy(JsonNode pair) {
    int[] learners =
        pair.path("usernames")
            .valueStream()
            .mapToInt(name -> Integer.parseInt(name.asText().substring("learner".length())))
            .toArray();
    return Math.abs(learners[0] - learners[1]) == SOURCES - COPIES;
  }

  /** Sources of 1 KiB by random learners to random problems, of which a third have scores. */
  private static void fill(TestServer server) throws SQLException {
    try (var connection = server.database().connect();
        var statement = connection.createStatement()) {
      statement.execute(
          """
          select setseed(0.16);
          insert into membership select course.id, account.id, 'LEARNER', 'S' || account.id %% 10, '', '2020-01-01'
          from course, account where username ~ '^learner[0-9]+$';
          with sent as materialized (
            select nextval('submission_id_seq') as id, nextval('judgement_id_seq') as judgement_id,
              'learner' || 1 + floor(random() * %1$d) as username,
              'p' || (n * %2$d / %4$d * %3$d + floor(random() * %3$d)) as slug,
              timestamptz '2020-01-01 00:00Z' + random() * interval '9 days' as at,
              (array['AC', 'WA', 'WA', 'CE', 'TLE'])[1 + n %% 5] as verdict
            from generate_series(0, %4$d - 1) n
          ), judgements as (
            insert into judgement (id, submission_id, revision_id, verdict, score, max_score, grading_key, toolchain, time_ms, memory_kib, details)
            overriding system value
            select judgement_id, sent.id, published_id, sent.verdict, sent.id %% 101, 100, grading_key, toolchain, time_ms, memory_kib, details
            from sent join problem using (slug), judgement j where j.id = 1 order by sent.id
          )
          insert into submission (id, account_id, problem_id, revision_id, judgement_id, verdict,
            created_at, language, file_name, source, status, attempt, tests_done)
          overriding system value
          select sent.id, account.id, problem.id, published_id, judgement_id, verdict,
            at, 'python', 'a.py', repeat(md5(sent.id::text), 32)::bytea, 'DONE', 1, 0
          from sent join problem using (slug) join account using (username) order by sent.id
          """
              .formatted(LEARNERS, ASSIGNMENTS, PROBLEMS, SUBMISSIONS));
      statement.execute("vacuum analyze");
    }
  }
}
