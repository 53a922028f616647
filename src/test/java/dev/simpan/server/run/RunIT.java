package dev.simpan.server.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = Doubling.create(Client.admin(SERVER)).slug();
  private static final String START = "/api/v1/problems/" + SLUG + "/runs";

  private final Client learner = Client.newLearner(SERVER);

  @Test
  void aRunGivesBothOutputsAndTheAnswerAndIsNoSubmission() {
    String talkative = Doubling.RIGHT.replace("int n", "System.err.print(\"디버그\"); int n");

    JsonNode run = run(talkative, "\uFEFF21 \r\n\r\n");

    assertThat(run.path("verdict").asText()).isEqualTo("AC");
    assertThat(run.path("output").asText()).isEqualTo("42\n");
    assertThat(run.path("expected").asText()).isEqualTo("42\n");
    assertThat(run.path("errorOutput").asText()).isEqualTo("디버그");
    assertThat(run.path("timeMs").isNumber() && run.path("memoryKiB").isNumber()).isTrue();
    assertThat(learner.get("/api/v1/submissions").json().path("items")).isEmpty();
  }

  @Test
  void aWrongOutputNamesTheDifference() {
    JsonNode run = run(Doubling.WRONG_FROM_100, "100");

    assertThat(run.path("verdict").asText()).isEqualTo("WA");
    assertThat(run.path("message").asText()).contains("200", "-1");
  }

  @Test
  void anInputThatBreaksAConstraintIsRunButHasNoAnswer() {
    JsonNode run = run(Doubling.RIGHT, "1001\n");

    assertThat(run.path("output").asText()).isEqualTo("2002\n");
    assertThat(run.path("expected").isNull()).isTrue();
    assertThat(run.path("verdict").isNull()).isTrue();
    assertThat(run.path("message").asText()).isEqualTo("Line 1 of the input: n is 0 to 1000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\0\1\2"})
  void anEmptyOrBinaryInputGetsACauseAndTheProgramsCrash(String input) {
    JsonNode run = run(Doubling.RIGHT, input);

    assertThat(run.path("verdict").asText()).isEqualTo("RE");
    assertThat(run.path("expected").isNull()).isTrue();
    assertThat(run.path("message").asText())
        .containsAnyOf("n is 0 to 1000", "not a text file")
        .contains("Exception");
  }

  @Test
  void aCompileErrorIsTheMessage() {
    JsonNode run = run(Doubling.solution("m"), "1");

    assertThat(run.path("verdict").asText()).isEqualTo("CE");
    assertThat(run.path("message").asText()).contains("cannot find symbol");
  }

  @Test
  void anInputAtTheLimitIsTakenAndOneByteMoreIsNot() {
    String atLimit = "7" + " ".repeat(Runs.MAX_INPUT_BYTES - 1);
    var source = new Multipart().file("source", "Main.java", Doubling.RIGHT);

    assertThat(learner.post(START, source).problem(400)).contains("\"input\"");
    assertThat(learner.post(START, source.file("input", "in", atLimit + " ")).problem(413))
        .contains("1 MiB");
    assertThat(run(Doubling.RIGHT, atLimit).path("expected").asText()).isEqualTo("14\n");
  }

  @Test
  void aNewRunClearsAwayOldOnesAndThosePastItsAuthorsShare() {
    var other = Client.newLearner(SERVER);
    long old = done(other, other.run(SLUG, "x", "1")).path("id").asLong();
    long first = run("x", "1").path("id").asLong();
    List<String> copies =
        SERVER.query(
            """
            insert into run (account_id, revision_id, created_at, language, file_name, source,
                replayed, status, outcome)
            select account_id, revision_id, now(), language, file_name, source,
                replayed, status, outcome
            from run, generate_series(2, %d) where id = %d returning id
            """
                .formatted(Runs.KEPT_PER_USER, first));
    SERVER.query(
        "update run set created_at = now() - interval '25 hours' where id = %d returning id"
            .formatted(old));

    run("x", "1");

    assertThat(other.get("/api/v1/runs/" + old).problem(404)).contains("kept for a day");
    learner.get("/api/v1/runs/" + first).problem(404);
    learner.get("/api/v1/runs/" + copies.get(0)).expect(200);
  }

  private JsonNode run(String source, String input) {
    return done(learner, learner.run(SLUG, source, input));
  }

  private static JsonNode done(Client client, long id) {
    JsonNode run = client.get("/api/v1/runs/" + id + "?wait=60").expect(200).json();
    assertThat(run.path("status").asText()).isEqualTo("done");
    return run;
  }
}
