package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists of a history of several pages. */
class SubmissionListIT {
  private static TestServer server;
  private static Client admin;
  private static Client learner;
  private static String other;

  @BeforeAll
  static void storeAHistory(@TempDir Path root) throws Exception {
    Doubling.bundleInto(root);
    server = new TestServer().withRoot(root).start();
    admin = Client.admin(server);
    learner = Client.newLearner(server);
    other = Doubling.create(admin).slug();
    server.query(
        """
        with seeded as (select setseed(0.8)), added as (
          insert into submission (account_id, problem_id, revision_id, created_at, language, file_name,
            source, status, attempt, tests_done, verdict)
          select a.id, p.id, p.published_id, now(), 'java', 'Main.java', '', 'DONE', 1, 0,
            (array['CE', 'JE', null])[1 + n % 3]
          from seeded, generate_series(1, 120) n, account a, problem p order by random()
        ) select 1
        """);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void everyChoiceOfFiltersListsJustItsSubmissionsNewestFirst() {
    for (String user : List.of("", "admin", learner.name(), "nobody")) {
      for (String problem : List.of("", "doubling", other, "nothing")) {
        for (String verdict : List.of("", "CE", "JE", "RE")) {
          String query = "user=%s&problem=%s&verdict=%s".formatted(user, problem, verdict);
          assertThat(listed(admin, query)).as(query).isEqualTo(stored(user, problem, verdict));
        }
      }
    }
  }

  @Test
  void aLearnerListsOnlyTheirOwnWhomeverTheyAskFor() {
    assertThat(listed(learner, "")).isNotEmpty().isEqualTo(stored(learner.name(), "", ""));
    assertThat(listed(learner, "user=admin")).isEmpty();
  }

  @Test
  void theProblemListStopsCountingAttempts() {
    assertThat(learner.get("/").text()).contains("Attempts: 99+");
  }

  private static List<String> listed(Client client, String query) {
    var ids = new ArrayList<String>();
    for (String cursor = ""; cursor != null; ) {
      JsonNode page =
          client.get("/api/v1/submissions?" + query + "&cursor=" + cursor).expect(200).json();
      ids.addAll(page.path("items").findValuesAsText("id"));
      assertThat(ids).doesNotHaveDuplicates();
      cursor = page.path("next").textValue();
    }
    return ids;
  }

  private static List<String> stored(String user, String problem, String verdict) {
    return server.query(
        """
        select s.id from submission s
          join account a on a.id = account_id join problem p on p.id = problem_id
        where '%s' in ('', username) and '%s' in ('', slug) and '%s' in ('', verdict)
        order by s.id desc
        """
            .formatted(user, problem, verdict));
  }
}
