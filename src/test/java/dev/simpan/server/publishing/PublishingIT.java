package dev.simpan.server.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PublishingIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final Client LEARNER = Client.newLearner(SERVER);

  private final Doubling problem = Doubling.create(ADMIN);
  private final String slug = problem.slug();

  @Test
  void faultyFilesAreAllReportedAndLeaveNothingBehind() {
    var blobsBefore = SERVER.query("select hash from blob order by hash");
    int number =
        problem.upload(
            Map.of("good.in", "777\n", "big.in", "5000\n", "x.in", "7\n", "x.ans", "15\n"));
    JsonNode revision = ADMIN.settled(slug, number);
    assertThat(revision.path("status").asText()).isEqualTo("rejected");
    assertThat(revision.path("errors").findValuesAsText("file"))
        .containsExactlyInAnyOrder("big.in", "x.ans");
    assertThat(revision.path("errors").findValuesAsText("line")).containsOnly("1");
    assertThat(ADMIN.publish(slug, number).problem(409)).contains("rejected");
    assertThat(published().path("testCount").asInt()).isEqualTo(3);
    assertThat(SERVER.query("select hash from blob order by hash")).isEqualTo(blobsBefore);
    assertThat(ADMIN.get(problem.page() + "/revisions/" + number).text())
        .contains("n is 0 to 1000");
  }

  @Test
  void verdictsFollowAlsoForSubmissionsThatThePreviewMissed() {
    long early = LEARNER.submit(slug, Doubling.WRONG_FROM_100);
    long right = LEARNER.submit(slug, Doubling.RIGHT);
    LEARNER.judged(early);
    LEARNER.judged(right);
    int number = problem.upload(Map.of("10.in", "500", "9.in", "9"));
    JsonNode revision = ADMIN.settled(slug, number);
    assertThat(revision.path("tests").findValuesAsText("name")).endsWith("9", "10").hasSize(5);
    assertThat(revision.path("changes").toString())
        .isEqualTo(
            "[{\"submission\":%d,\"from\":\"AC\",\"to\":\"WA\",\"test\":\"10\"}]".formatted(early));

    long late = LEARNER.submit(slug, Doubling.WRONG_FROM_100);
    assertThat(LEARNER.verdict(late)).isEqualTo("AC");
    String slowly =
        "new java.util.concurrent.CompletableFuture<Integer>().completeOnTimeout(n < 100 ? 2 * n : -1, 700, java.util.concurrent.TimeUnit.MILLISECONDS).join()";
    long running = LEARNER.submit(slug, Doubling.solution(slowly));
    LEARNER.awaitBegun(running);
    ADMIN.publish(slug, number).expect(200);

    for (long id : List.of(early, late, running)) {
      assertThat(LEARNER.verdict(id)).isEqualTo("WA");
      assertThat(LEARNER.judged(id).path("revision").asInt()).isEqualTo(number);
    }
    assertThat(LEARNER.judged(right).path("tests")).hasSize(5);
    assertThat(LEARNER.get("/submissions/" + late).text())
        .containsSubsequence("The tests changed", "Accepted");

    ADMIN.publish(slug, 1).expect(200);
    for (long id : List.of(early, late, running)) {
      assertThat(LEARNER.verdict(id)).isEqualTo("AC");
    }
  }

  @Test
  void theSecondOfTwoAdminsIsStoppedAndLosesNothing() {
    int first = problem.upload(Map.of("first.in", "10\n"));
    int second = problem.upload(Map.of("second.in", "20\n"));
    ADMIN.publish(slug, first).expect(200);
    assertThat(ADMIN.publish(slug, second).problem(409)).contains("Another version");
    int again = problem.change("/revisions/" + second + "/again", new Multipart());
    assertThat(ADMIN.publish(slug, again).expect(200).json().findValuesAsText("name"))
        .endsWith("first", "second");
  }

  @Test
  void removingTheFailingTestAcceptsASubmission() {
    long id = LEARNER.submit(slug, Doubling.solution("n == 3 ? 0 : 2 * n"));
    assertThat(LEARNER.verdict(id)).isEqualTo("WA");
    int number = problem.change("", onTests("remove", 2));
    assertThat(ADMIN.settled(slug, number).at("/changes/0/to").asText()).isEqualTo("AC");
    assertThat(ADMIN.get(problem.page() + "/revisions/" + number).text())
        .containsSubsequence("Removed", "secret/three");
    int none = problem.change("", onTests("remove", 1, 2, 3));
    assertThat(ADMIN.settled(slug, none).at("/errors/0/message").asText())
        .contains("at least one test");
  }

  @Test
  void aTestBecomesASampleAndIsHiddenAgain() {
    long id = LEARNER.submit(slug, Doubling.solution("n == 1 ? 2 : 0"));
    LEARNER.judged(id);
    LEARNER.get("/problems/" + slug + "/samples/2.in").expect(404);
    ADMIN.publish(slug, problem.change("", onTests("sample", 2))).expect(200);
    assertThat(published().at("/samples/1/answer").asText()).isEqualTo("6\n");
    assertThat(LEARNER.get("/problems/" + slug + "/samples/2.in").text()).isEqualTo("3\n");
    assertThat(LEARNER.get("/submissions/" + id).text()).contains("Sample 2 failed");
    ADMIN.publish(slug, 1).expect(200);
    assertThat(LEARNER.get("/submissions/" + id).text()).doesNotContain("Sample 2 failed");
  }

  @Test
  void aReplacedTestKeepsItsNameAndPlace() {
    int number = problem.change("", onTests("replace", 2).file("files", "other.txt", "40\r\n"));
    assertThat(ADMIN.settled(slug, number).findValuesAsText("name"))
        .containsExactly("sample/1", "secret/three", "secret/two");
    assertThat(ADMIN.get(problem.page() + "/revisions/" + number + "/tests/2.ans").text())
        .isEqualTo("80\n");
    assertThat(ADMIN.get(problem.page() + "/revisions/1/tests/2.ans").text()).isEqualTo("6\n");
  }

  @Test
  void testsCanBeTypedOrGenerated() {
    var typed = new Multipart().field("action", "type").field("name", "typed");
    int rejected = problem.change("", typed.field("input", "twelve"));
    assertThat(ADMIN.get(problem.page() + "/revisions/" + rejected).text())
        .contains("n is 0 to 1000", "twelve</textarea>");
    var mended =
        new Multipart().field("action", "type").field("name", "typed").field("input", "12");
    assertThat(ADMIN.settled(slug, problem.change("", mended)).findValuesAsText("name"))
        .endsWith("typed");
    int generated =
        problem.change("", new Multipart().field("action", "generate").field("count", 4));
    assertThat(ADMIN.settled(slug, generated).path("tests").size()).isBetween(4, 7);
  }

  @Test
  void aTestThatFailsAnAcceptedSolutionGetsAWarning() {
    var files = Doubling.files();
    files.put("submissions/accepted/Main.java", Doubling.solution("n == 7 ? 0 : 2 * n"));
    var weak = Doubling.create(ADMIN, files);
    // Among many others, and too small to be run for its size.
    var tests = new HashMap<>(Map.of("seven.in", "7\n"));
    IntStream.range(100, 300).forEach(n -> tests.put(n + ".in", n + "\n"));
    JsonNode revision = ADMIN.settled(weak.slug(), weak.upload(tests));
    assertThat(revision.path("status").asText()).isEqualTo("draft");
    assertThat(revision.path("warnings").toString()).contains("Main.java", "seven");
  }

  @Test
  void limitsAreCheckedAndPreviewed() {
    long id = LEARNER.submit(slug, Doubling.solution("new byte[100 << 20].length > 0 ? 2 * n : 0"));
    assertThat(LEARNER.verdict(id)).isEqualTo("AC");
    assertThat(ADMIN.post(problem.page(), limits(1, "lots")).expect(400).text())
        .contains("The memory limit is a whole number", "value=\"lots\"");
    int number = problem.change("", limits(1, "64"));
    assertThat(ADMIN.settled(slug, number).at("/changes/0/to").asText()).isEqualTo("MLE");
    ADMIN.publish(slug, number).expect(200);
    assertThat(published().path("memoryLimitMiB").asInt()).isEqualTo(64);
    assertThat(ADMIN.post(problem.page(), limits(1, "128")).expect(409).text())
        .contains("value=\"128\"");
  }

  @Test
  void aStatementIsPreviewedAndStaysText() {
    Supplier<Multipart> edit =
        () ->
            new Multipart()
                .field("publications", 1)
                .field("title", "<i>Twice</i>")
                .field("markdown", "**Twice** it. <script>alert(1)</script>");
    assertThat(ADMIN.post(problem.page() + "/statement/en", edit.get()).expect(200).text())
        .contains("<strong>Twice</strong>");
    ADMIN
        .publish(slug, problem.change("/statement/en", edit.get().field("action", "save")))
        .expect(200);
    assertThat(LEARNER.get("/problems/" + slug).text())
        .contains("&lt;i&gt;Twice&lt;/i&gt;", "<strong>Twice</strong>")
        .doesNotContain("<script>alert");
    assertThat(LEARNER.withHeader("Accept-Language", "ko").get("/problems/" + slug).text())
        .contains("두 배", "출력하세요");
  }

  @Test
  void anEarlierRevisionSaysWhatGoingBackWouldUndo() {
    ADMIN.publish(slug, problem.upload(Map.of("added-later.in", "10\n"))).expect(200);
    assertThat(ADMIN.get(problem.page() + "/revisions/1").text())
        .containsSubsequence("undoes every later change", "Removed", "added-later");
  }

  @Test
  void aDiscardedDraftCannotBePublished() {
    int number = problem.upload(Map.of("a.in", "10\n"));
    ADMIN.post(problem.page() + "/revisions/" + number + "/discard").expect(303);
    ADMIN.publish(slug, number).problem(409);
    ADMIN.post(problem.page() + "/revisions/1/discard").expect(409);
  }

  @Test
  void aDiscardedDraftLeavesOnlyTheFilesThatOthersUse() {
    String stored = "select hash from blob where hash = encode(sha256(E'%s\\n'), 'hex')";
    int kept = problem.upload(Map.of("a.in", "871\n"));
    int discarded = problem.upload(Map.of("a.in", "871\n", "b.in", "873\n"));
    assertThat(SERVER.query(stored.formatted(1746))).hasSize(1);

    ADMIN.post(problem.page() + "/revisions/" + discarded + "/discard").expect(303);

    assertThat(SERVER.query(stored.formatted(873))).isEmpty();
    assertThat(SERVER.query(stored.formatted(1746))).isEmpty();
    ADMIN.get(problem.page() + "/revisions/" + discarded).expect(200);
    ADMIN.get(problem.page() + "/revisions/" + discarded + "/tests/4").expect(404);
    ADMIN.publish(slug, kept).expect(200);
    assertThat(ADMIN.get(problem.page() + "/revisions/" + kept + "/tests/4").text())
        .contains("1742");
  }

  private JsonNode published() {
    return LEARNER.get("/api/v1/problems/" + slug).expect(200).json();
  }

  private static Multipart onTests(String action, int... numbers) {
    var form = new Multipart().field("action", action).field("revision", 1);
    IntStream.of(numbers).forEach(number -> form.field("test", number));
    return form;
  }

  private static Multipart limits(int publications, String memory) {
    return new Multipart()
        .field("action", "limits")
        .field("publications", publications)
        .field("timeMs", 2000)
        .field("memoryMiB", memory)
        .field("outputMiB", 8);
  }
}
