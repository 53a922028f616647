package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.Sql;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a rejudge does to the judgements that were made before it. */
class RejudgeIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);

  private final Doubling problem = Doubling.create(ADMIN);
  private final long id = ADMIN.submit(problem.slug(), Doubling.RIGHT);

  @Test
  void aPreviewFromBeforeItIsNotAdopted() {
    giveFlakyTle();
    int previewed = problem.upload(Map.of("more.in", "40\n"));
    rejudge();
    ADMIN.publish(problem.slug(), previewed).expect(200);
    assertThat(ADMIN.verdict(id)).isEqualTo("AC");

    // With no rejudge in between, going back adopts what is there.
    var judgements = judgements();
    ADMIN.publish(problem.slug(), 1).expect(200);
    assertThat(ADMIN.verdict(id)).isEqualTo("AC");
    assertThat(judgements()).isEqualTo(judgements);
  }

  @Test
  void goingBackToEarlierTestsDoesNotUndoIt() {
    giveFlakyTle();
    ADMIN.publish(problem.slug(), problem.upload(Map.of("more.in", "41\n"))).expect(200);
    assertThat(ADMIN.verdict(id)).isEqualTo("TLE");
    rejudge();
    ADMIN.publish(problem.slug(), 1).expect(200);
    assertThat(ADMIN.verdict(id)).isEqualTo("AC");
  }

  /** As a busy host might have judged it. */
  private void giveFlakyTle() {
    ADMIN.judged(id);
    Sql.connecting(SERVER.database())
        .execute(
            """
            with flaky as (
              update judgement set verdict = 'TLE', details = replace(details, '"AC"', '"TLE"')
              where submission_id = ?)
            update submission set verdict = 'TLE' where id = ?
            """,
            id,
            id);
  }

  private void rejudge() {
    ADMIN.post("/admin/submissions/" + id + "/rejudge").expect(303);
    assertThat(ADMIN.verdict(id)).isEqualTo("AC");
  }

  private List<String> judgements() {
    return SERVER.query("select id from judgement where submission_id = " + id + " order by id");
  }
}
