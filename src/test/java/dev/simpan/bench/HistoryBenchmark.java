package dev.simpan.bench;

import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each page with 1,000,000 stored submissions, against the same page with 10,000. */
class HistoryBenchmark {
  private static final int WARM_UP_ROUNDS = 150;
  private static final int ROUNDS = 31;

  private static final List<String> FOR_LEARNERS =
      List.of(
          "/",
          "/problems/battlefield",
          "/submissions",
          "/submissions?verdict=RE",
          "/submissions/1",
          "/submissions/1/diff");

  private static final List<String> FOR_ADMINS =
      List.of(
          "/admin",
          "/admin/submissions",
          "/admin/submissions?user=learner7&verdict=WA",
          "/admin/submissions?problem=rpg-extreme",
          "/admin/submissions?problem=battlefield&verdict=RE",
          "/admin/problems/battlefield",
          "/admin/problems/battlefield/revisions/1",
          "/admin/problems/battlefield/mistakes",
          "/admin/progress",
          "/admin/users",
          "/admin/users/2",
          "/admin/status");

  @Test
  void measure() throws Exception {
    try (var server = new TestServer().withDefaults().start()) {
      var learner = SeededLearners.create(server, 300).get(0);
      var admin = Client.admin(server);
      String wrong = new Solutions("battlefield").nextWrong();
      learner.get(
          "/api/v1/submissions/" + learner.submit("battlefield", wrong) + "/explanation?wait=60");
      var pages = new LinkedHashMap<String, Client>();
      FOR_LEARNERS.forEach(path -> pages.put(path, learner));
      FOR_ADMINS.forEach(path -> pages.put(path, admin));

      // Nobody submits to the second problem after the first days.
      grow(server, 5_000, "rpg-extreme");
      grow(server, 5_000, "battlefield");
      // From here on, no worker is busy with what a page has ordered.
      server.stop("TERM");
      server.with("SIMPAN_SLOTS", "0").start();
      var few = time(pages);
      grow(server, 190_000, "rpg-extreme");
      grow(server, 800_000, "battlefield");
      time(pages)
          .forEach(
              (path, many) ->
                  Figures.print(
                      path, "%.2f (%.1f / %.1f ms)", many / few.get(path), many, few.get(path)));
    }
  }

  /**
   * Copies of the first submission with all that belongs to it, spread over learners and verdicts.
   */
  private static void grow(TestServer server, int count, String slug) throws SQLException {
    try (var connection = server.database().connect();
        var statement = connection.createStatement()) {
      statement.execute(
          """
          with copies as (
            select nextval('submission_id_seq') as id, nextval('judgement_id_seq') as judgement_id,
              2 + n %% 300 as account_id, p.id as problem_id, p.published_id as revision_id,
              (array['AC', 'WA', 'WA', 'WA', 'CE', 'TLE', 'AC'])[1 + n %% 7] as verdict
            from generate_series(1, %d) n, problem p where slug = '%s'
          ), submissions as (
            insert into submission (id, account_id, problem_id, revision_id, judgement_id, verdict,
              created_at, language, file_name, source, status, attempt, tests_done)
            overriding system value
            select id, account_id, problem_id, revision_id, judgement_id, verdict,
              now(), 'java', 'Main.java', 'class Main {}', 'DONE', 1, 0 from copies
          ), judgements as (
            insert into judgement (id, submission_id, revision_id, verdict,
              grading_key, toolchain, time_ms, memory_kib, details)
            overriding system value
            select c.judgement_id, c.id, c.revision_id, c.verdict,
              grading_key, toolchain, time_ms, memory_kib, details from copies c, judgement j where j.id = 1
          ), rulings as (
            insert into ruling (submission_id, judgement_id, revision_id)
            select id, judgement_id, revision_id from copies
          )
          insert into explanation (submission_id, verdict, revision_id, basis, program, status, mistake, details)
          select c.id, c.verdict, c.revision_id, basis, sha256(c.id::text::bytea),
            case c.verdict when 'WA' then status else 'NONE' end,
            case c.verdict when 'WA' then mistake end, case c.verdict when 'WA' then details end
          from copies c, explanation e where e.id = 1 and c.verdict <> 'CE'
          """
              .formatted(count, slug));
      statement.execute("vacuum analyze");
    }
  }

  /** The pages take turns, so that a slow moment of the host touches all alike. */
  private static Map<String, Double> time(Map<String, Client> pages) {
    var rounds = Stream.generate(() -> round(pages)).limit(WARM_UP_ROUNDS + ROUNDS).toList();
    var medians = new LinkedHashMap<String, Double>();
    for (String path : pages.keySet()) {
      medians.put(
          path,
          Figures.median(
              rounds.stream().skip(WARM_UP_ROUNDS).map(round -> round.get(path)).toList()));
    }
    return medians;
  }

  private static Map<String, Double> round(Map<String, Client> pages) {
    var times = new LinkedHashMap<String, Double>();
    pages.forEach(
        (path, client) ->
            times.put(path, Figures.milliseconds(() -> client.get(path).expect(200))));
    return times;
  }
}
