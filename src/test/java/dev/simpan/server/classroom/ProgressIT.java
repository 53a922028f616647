package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Reply;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.StoredJson;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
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

    Reply export = ADMIN.get("/admin/progress.csv").expect(200);

    assertThat(export.header("Content-Type")).isEqualTo("text/csv;charset=UTF-8");
    assertThat(export.text()).startsWith("\uFEFFUsername,Name,Section,Solved,");
    assertThat(row(export, solver)).containsExactly("", "1", "AC");
    assertThat(row(export, trier)).containsExactly("", "0", "CE");
    assertThat(row(export, idler)).containsExactly("'=김+1", "0", "");
    assertThat(ADMIN.get("/admin/progress").text()).contains("/submissions/" + accepted + "\"");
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
          StoredJson.read(plan.getString(1), com.fasterxml.jackson.databind.JsonNode.class)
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
  private static List<String> row(Reply export, Client student) {
    var rows = export.text().lines().map(line -> List.of(line.split(",", -1))).toList();
    int column = rows.get(0).indexOf("Doubling (" + SLUG + ")");
    var row = rows.stream().filter(r -> r.get(0).equals(student.name())).findAny().orElseThrow();
    return List.of(row.get(1), row.get(3), row.get(column));
  }
}
