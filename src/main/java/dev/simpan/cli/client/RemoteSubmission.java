package dev.simpan.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.cli.terminal.ExplanationPrinter;
import dev.simpan.cli.terminal.JudgementPrinter;
import dev.simpan.cli.terminal.Terminal;
import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.GroupResult;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import java.time.Duration;
import java.util.List;

/** Prints what becomes of a submission on a server, as it happens. */
final class RemoteSubmission {
  /** A call returns the moment that the verdict is there, so this only paces the progress. */
  private static final String PROGRESS_WAIT = "?wait=0.5";

  private static final String SEARCH_WAIT = "?wait=30";

  /** Long enough to outlast a restart of the server. */
  private static final int MAX_RETRIES = 30;

  private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);

  private final ApiClient api;
  private final String path;
  private final Terminal out;

  RemoteSubmission(ApiClient api, long id, Terminal out) {
    this.api = api;
    this.path = "/submissions/" + id;
    this.out = out;
  }

  /** An accepted program that has lost points may have an explanation too. */
  record Ended(Verdict verdict, boolean partial) {}

  Ended follow(int testCount) throws ClientException, InterruptedException {
    Message shown = null;
    JsonNode submission = fetch(path);
    while (!has(submission, "done")) {
      Message progress =
          has(submission, "queued")
              ? Message.of("client.queued")
              : Message.of("client.running", submission.path("testsDone").asInt(), testCount);
      if (!progress.equals(shown)) {
        out.say(progress);
        shown = progress;
      }
      submission = fetch(path + PROGRESS_WAIT);
    }
    for (JsonNode test : submission.path("tests")) {
      out.print(JudgementPrinter.line(testResult(test), testCount));
    }
    Verdict verdict = verdict(submission);
    out.print(JudgementPrinter.headline(verdict, out.uiLanguage()));
    List<GroupResult> groups =
        submission.path("groups").valueStream().map(RemoteSubmission::group).toList();
    var score = new Score(submission.path("score").asDouble(), maxOf(submission), false, groups);
    if (!groups.isEmpty()) {
      JudgementPrinter.score(score, out);
    }
    printMessage(submission);
    return new Ended(verdict, verdict == Verdict.AC && !groups.isEmpty() && !score.isFull());
  }

  void explain() throws ClientException, InterruptedException {
    JsonNode explanation = fetch(path + "/explanation");
    if (has(explanation, "off")) {
      return;
    }
    out.print("");
    if (has(explanation, "searching")) {
      out.say("explain.searching");
    }
    while (has(explanation, "searching")) {
      explanation = fetch(path + "/explanation" + SEARCH_WAIT);
    }
    printMessage(explanation);
    var printer = new ExplanationPrinter(out);
    if (has(explanation, "found")) {
      printer.print(counterexample(explanation));
    }
    printer.printTimes(
        explanation
            .path("growth")
            .valueStream()
            .map(
                point ->
                    new Growth.Point(
                        point.path("inputBytes").asLong(),
                        point.path("timeMs").asInt(),
                        null,
                        /* overLimit= */ false))
            .toList());
  }

  private JsonNode fetch(String route) throws ClientException, InterruptedException {
    for (int retries = 0; ; retries++) {
      try {
        return api.get(route);
      } catch (ClientException e) {
        if (!e.passing() || retries == MAX_RETRIES) {
          throw e;
        }
        if (retries == 0) {
          out.say("client.retrying");
        }
        Thread.sleep(RETRY_PAUSE.toMillis());
      }
    }
  }

  private void printMessage(JsonNode answer) {
    String message = answer.path("message").asText("");
    if (!message.isBlank()) {
      out.print(message);
    }
  }

  private static boolean has(JsonNode answer, String status) {
    return answer.path("status").asText().equals(status);
  }

  private static Verdict verdict(JsonNode answer) {
    return Verdict.valueOf(answer.path("verdict").asText());
  }

  private static GroupResult group(JsonNode group) {
    return new GroupResult(
        group.path("name").asText(),
        group.path("score").asDouble(),
        maxOf(group),
        group.hasNonNull("verdict") ? verdict(group) : null,
        0,
        0);
  }

  private static double maxOf(JsonNode scored) {
    return scored.path("maxScore").asDouble(Double.POSITIVE_INFINITY);
  }

  private static TestResult.Shown testResult(JsonNode test) {
    return new TestResult.Shown(
        test.path("number").asInt(),
        verdict(test),
        test.path("timeMs").asInt(),
        test.path("memoryKiB").asLong(),
        test.path("shared").asBoolean());
  }

  /** Its notes are in the message, and its replay is on the submission's page. */
  private static Counterexample counterexample(JsonNode explanation) {
    JsonNode named = explanation.path("mistake");
    return new Counterexample(
        explanation.path("input").asText(),
        explanation.path("expected").asText(),
        explanation.path("actual").asText(),
        verdict(explanation),
        /* notes= */ List.of(),
        explanation.path("line").asInt(),
        named.isObject()
            ? new NamedMistake(
                named.path("id").asText(), Message.verbatim(named.path("hint").asText()))
            : null,
        /* replay= */ null);
  }
}
