package dev.simpan.server.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The problem's page as a browser without scripts uses it. */
class SolvePagesIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = withThreeSamples();
  private static final String PAGE = "/problems/" + SLUG;

  private final Client learner = Client.newLearner(SERVER);

  @Test
  void aRunOnTheSamplesGoesOnAfterAFailureAndShowsNoHiddenTest() {
    var form = new Multipart().field("code", Doubling.solution("n == 50 ? \"<i>\" : 2 * n"));

    assertThat(run(form.field("on", "samples")))
        .containsSubsequence("Sample 1", "AC", "Sample 2", "WA", "Sample 3", "AC", "120")
        .contains("data-run-verdict=\"WA\"", "&lt;")
        .doesNotContain("<i>", "Sample 4");
  }

  @Test
  void aRunOnOnesOwnInputGivesTheCodeAndInputBackAndMarksTheCrash() {
    var form = new Multipart().field("code", Doubling.solution("1 / (n - 777)"));

    assertThat(run(form.field("on", "input").field("input", "777")))
        .contains("1 / (n - 777)", "777</textarea>", "data-line=\"4\"", "/ by zero");
  }

  @Test
  void aRefusedRunKeepsTheCodeAndTheInput() {
    var form = new Multipart().field("code", "// 코드").field("on", "input").field("input", "입력 1");

    assertThat(Client.visitor(SERVER).post(PAGE + "/runs", form).expect(401).text())
        .contains("// 코드", "입력 1</textarea>");
  }

  @Test
  void aRefusedFormKeepsAnInputThatWasNotChosen() {
    var form = new Multipart().field("code", "// 코드").field("on", "samples").field("input", "87");

    assertThat(Client.visitor(SERVER).post(PAGE, form).expect(401).text())
        .contains("87</textarea>", "value=\"samples\" checked");
  }

  @Test
  void anEditorThatWasOpenedForAnotherAccountCanNeitherSubmitNorRun() {
    var next = Client.newLearner(SERVER);
    String owner = accountOf(learner.get(PAGE).text());
    var form = new Multipart().field("account", owner).field("code", "// not yours");

    for (String action : List.of(PAGE, PAGE + "/runs")) {
      String refused = next.post(action, form).expect(409).text();
      assertThat(refused).contains("opened for another account");
      assertThat(accountOf(refused)).isEqualTo(owner);
    }
    assertThat(accountOf(Client.visitor(SERVER).post(PAGE, form).expect(401).text()))
        .isEqualTo(owner);
    assertThat(next.get("/api/v1/submissions").json().path("items")).isEmpty();
    learner.post(PAGE, form).expect(303);
  }

  @Test
  void theLineEndsThatABrowserAddsCountAgainstNoLimit() {
    String code = "print(2 * int(input()))\r\n" + "#2345678 \r\n".repeat(25_000);
    String input = "4" + "\r\n".repeat(600_000);
    var form = new Multipart().field("language", "python").field("code", code);

    assertThat(run(form.field("on", "input").field("input", input)))
        .contains("data-run-verdict=\"AC\"");
  }

  @Test
  void anEmptyEditorIsRefusedInThePagesOwnWords() {
    for (String code : List.of("", " \r\n")) {
      assertThat(learner.post(PAGE, new Multipart().field("code", code)).expect(400).text())
          .contains("The editor is empty");
    }
  }

  @Test
  void textThatIsTooLargeToGiveBackIsNamedAndTheRestIsKept() {
    var form =
        new Multipart()
            .field("code", "// kept")
            .field("on", "input")
            .field("input", "<".repeat(1_100_000));

    assertThat(learner.post(PAGE + "/runs", form).expect(413).text())
        .contains("// kept", "too large to be shown again")
        .hasSizeLessThan(100_000);
  }

  @Test
  void onlyOnesOwnAttemptsAtThisProblemAreLoadedOrCompared() {
    var other = Client.newLearner(SERVER);
    long id = learner.submit(SLUG, "// mine");
    long run = learner.run(SLUG, "// mine", "1");
    long others = other.submit(SLUG, "// theirs");

    assertThat(learner.get(PAGE + "?from=" + id).expect(200).text()).contains("// mine");
    for (String query : List.of("?from=" + id, "?run=" + run)) {
      other.get(PAGE + query).expect(404);
      learner.get("/problems/battlefield" + query).expect(404);
      assertThat(Client.visitor(SERVER).get(PAGE + query).header("Location")).startsWith("/signin");
    }
    learner.get("/submissions/" + id + "/diff?with=" + others).expect(404);
    assertThat(other.get(PAGE).text()).doesNotContain("from=" + id + "\"");
  }

  @Test
  void anAttemptIsComparedWithTheOneBeforeOrAChosenOne() {
    long first = learner.submit(SLUG, "same\none");
    learner.submit(SLUG, "same\r\n<two>");
    learner.submit("battlefield", "another problem");
    long third = learner.submit(SLUG, "same\nthree");

    assertThat(learner.get("/submissions/" + third + "/diff").text())
        .contains("<del>&lt;two&gt;</del>", "<ins>three</ins>", "added: 1, removed: 1");
    assertThat(learner.get("/submissions/" + third + "/diff?with=" + first).text())
        .contains("<del>one</del>");
    assertThat(learner.get("/submissions/" + first + "/diff").text()).contains("first attempt");
  }

  @Test
  void aDiffOfManyEmptyLinesIsCountedWholeButShownInPart() {
    learner.submit(SLUG, "x");
    long id = learner.submit(SLUG, "x" + "\n".repeat(4_000));

    assertThat(learner.get("/submissions/" + id + "/diff").text())
        .contains("added: 3", "more lines are not shown")
        .hasSizeLessThan(60_000);
  }

  /** The page of the run, once that has ended. */
  private String run(Multipart form) {
    String page = learner.post(PAGE + "/runs", form).expect(303).header("Location");
    learner.get("/runs/" + page.substring(page.indexOf('=') + 1) + "/events").expect(200);
    return learner.get(page).expect(200).text();
  }

  private static String accountOf(String page) {
    var field = Pattern.compile("name=\"account\" value=\"(\\d+)\"").matcher(page);
    assertThat(field.find()).as("The form names its account").isTrue();
    return field.group(1);
  }

  private static String withThreeSamples() {
    var files = Doubling.files();
    files.put("data/sample/2.in", "50\n");
    files.put("data/sample/3.in", "60\n");
    return Doubling.create(Client.admin(SERVER), files).slug();
  }
}
