package dev.simpan.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.PlainJson;
import java.net.URLEncoder;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final String SLUG = Doubling.create(ADMIN).slug();

  @Test
  void aSolvedProblemStaysSolvedAndAnyOtherShowsItsLatestVerdict() {
    var solver = Client.newLearner(SERVER);
    var trier = Client.newLearner(SERVER);
    var idler = Client.newLearner(SERVER);
    long accepted = solver.submit(SLUG, Doubling.RIGHT);
    solver.judged(accepted);
    solver.judged(solver.submit(SLUG, "not Java"));
    trier.judged(trier.submit(SLUG, Doubling.solution("n")));
    trier.judged(trier.submit(SLUG, "not Java"));
    idler.postForm("/account/name", Map.of("displayName", "=김+1")).expect(303);

    HttpReply export = ADMIN.get("/admin/progress.csv").expect(200);

    assertThat(export.header("Content-Type")).isEqualTo("text/csv;charset=UTF-8");
    assertThat(export.text()).startsWith("\uFEFFUsername,Name,Section,Solved,");
    assertThat(row(export, solver)).containsExactly("", "1", "AC");
    assertThat(row(export, trier)).containsExactly("", "0", "CE");
    assertThat(row(export, idler)).containsExactly("'=김+1", "0", "");
    // Other tests' learners and problems can fill pages before these.
    SERVER.query(
        "update account set section = username where username = '"
            + solver.name()
            + "' returning id");
    assertThat(
            IntStream.rangeClosed(1, 20)
                .mapToObj(
                    page ->
                        ADMIN
                            .get("/admin/progress?section=" + solver.name() + "&problems=" + page)
                            .text()))
        .anyMatch(page -> page.contains("/submissions/" + accepted + "\""));
  }

  @Test
  void staffFindSubmissionsByNameAndCannotDeleteTheirAuthor() {
    String name = Client.unique("김민준");
    var namesakes = List.of(Client.newLearner(SERVER), Client.newLearner(SERVER));
    String page = "";
    for (Client learner : namesakes) {
      learner.judged(learner.submit(SLUG, "not Java"));
      page =
          "/admin/users/"
              + SERVER
                  .query("select id from account where username = '" + learner.name() + "'")
                  .get(0);
      ADMIN.postForm(page, Map.of("displayName", name, "section", "3/4반")).expect(303);
    }

    for (String search : List.of(name, name.substring(1))) {
      assertThat(ADMIN.get("/admin/submissions?user=" + URLEncoder.encode(search, UTF_8)).text())
          .containsSubsequence(namesakes.get(1).name(), name, namesakes.get(0).name());
    }
    assertThat(
            ADMIN
                .postForm(page + "/delete", Map.of("username", namesakes.get(1).name()))
                .expect(409)
                .text())
        .contains("has submissions");
    assertThat(ADMIN.get("/admin/progress.csv?section=3/4%EB%B0%98").header("Content-Disposition"))
        .endsWith("filename*=UTF-8''progress-3_4%EB%B0%98.csv");
  }

  @Test
  void judgingAllJudgeErrorsAgainAsksFirstAndSaysHowMany() {
    var learner = Client.newLearner(SERVER);
    long id = learner.submit(SLUG, "not Java");
    learner.judged(id);
    String stored = "select verdict from submission where status = 'DONE' and id = " + id;
    SERVER.query("update submission set verdict = 'JE' where id = " + id + " returning id");

    assertThat(ADMIN.get("/admin/submissions/rejudge-errors").expect(200).text())
        .containsPattern("Submissions with JE: [1-9]");
    assertThat(SERVER.query(stored)).containsExactly("JE");
    String result = ADMIN.post("/admin/submissions/rejudge-errors").expect(303).header("Location");

    assertThat(ADMIN.get(result).text()).containsPattern("Queued to be judged again: [1-9]");
    learner.judged(id);
    assertThat(SERVER.query(stored)).containsExactly("CE");
  }

  @Test
  void aCellReadsOneSubmissionHoweverManyThereAre() throws SQLException {
    try (var connection = SERVER.database().connect();
        var statement = connection.createStatement()) {
      // Never committed, so the shared server stays as it was.
      connection.setAutoCommit(false);
      statement.execute(
          """
          insert into submission (account_id, problem_id, created_at, language, file_name, source,
            status, attempt, tests_done, revision_id, verdict)
          select 1, id, now(), 'java', '', '', 'DONE', 1, 0, published_id, 'WA'
          from problem, generate_series(1, 5000) where slug = '%s'
          """
              .formatted(SLUG));
      var plan =
          statement.executeQuery(
              "explain (analyze, format json) " + ProgressTables.CELLS.replace("?", "'{1}'"));
      plan.next();

      var reads =
          PlainJson.read(plan.getString(1), com.fasterxml.jackson.databind.JsonNode.class)
              .findParents("Relation Name")
              .stream()
              .filter(node -> node.path("Relation Name").asText().equals("submission"));

      assertThat(reads)
          .singleElement()
          .satisfies(
              read -> {
                assertThat(read.path("Index Name").asText()).isEqualTo("submission_progress");
                assertThat(read.path("Actual Rows").asDouble()).isLessThanOrEqualTo(1);
              });
    }
  }

  /** The name, the number solved, and the cell of this test's problem. */
  private static List<String> row(HttpReply export, Client student) {
    var rows = export.text().lines().map(line -> List.of(line.split(",", -1))).toList();
    int column = rows.get(0).indexOf("Doubling (" + SLUG + ")");
    var row = rows.stream().filter(r -> r.get(0).equals(student.name())).findAny().orElseThrow();
    return List.of(row.get(1), row.get(3), row.get(column));
  }
}
