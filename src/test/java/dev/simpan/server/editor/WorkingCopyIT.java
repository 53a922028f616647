package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.explain.Largest;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** How edits are kept, gathered, set against each other and taken up again. */
class WorkingCopyIT {
  private static final Client ADMIN = Client.admin(TestServer.shared());

  private final Doubling problem = Doubling.create(ADMIN, Largest.files());
  private final String slug = problem.slug();

  private EditorForm tab(String name) {
    return new EditorForm(ADMIN, slug, name);
  }

  private String learnersPage() {
    return Client.visitor(ADMIN.server()).get("/problems/" + slug).expect(200).text();
  }

  private int statementDraft(String title, String markdown, int publications) {
    return problem.change(
        "/statement/en",
        new Multipart()
            .field("publications", publications)
            .field("action", "save")
            .field("title", title)
            .field("markdown", markdown));
  }

  private Document revisionPage(int number) {
    return Jsoup.parse(ADMIN.get(problem.page() + "/revisions/" + number).expect(200).text());
  }

  @Test
  void twoPeoplesEditsToDifferentPartsBecomeOneRevision() {
    EditorForm mine = tab("statement");
    EditorForm theirs = tab("statement");
    mine.type("#statement-en", "Mine.").save();
    theirs.type("#statement-ko", "상대의 글.").type("#tags", "Loops, #arrays").save();
    tab("solutions").type("#time", "1500").save();
    assertThat(learnersPage()).doesNotContain("Mine.");

    assertThat(EditorForm.publish(ADMIN, slug).path("revision").asInt()).isEqualTo(2);

    assertThat(learnersPage()).contains("Mine.", "1.5 s", "#loops", "#arrays");
    assertThat(tab("statement").value("#statement-ko")).isEqualTo("상대의 글.");
    tab("statement").send("submit").expect(409);
  }

  @Test
  void twoEditsToOnePartShowADiffAndNeitherIsLost() {
    EditorForm mine = tab("statement");
    tab("statement").type("#statement-en", "Same.\nTheirs.").save();

    HttpReply refused =
        mine.type("#statement-en", "Same.\nMine.").type("#tags", "kept").send("stay").expect(409);

    var conflict = new EditorForm(ADMIN, problem.page() + "/edit/statement", refused);
    assertThat(conflict.page().select("del").text()).isEqualTo("Theirs.");
    assertThat(conflict.page().select("ins").text()).isEqualTo("Mine.");
    assertThat(tab("statement").value("#statement-en")).endsWith("Theirs.");
    assertThat(tab("statement").value("#tags")).isEqualTo("kept");
    assertThat(conflict.press("").value("#statement-en")).isEqualTo("Same.\nMine.");
  }

  @Test
  void aPublicationUnderADraftIsKeptOrShownAsAConflict() {
    tab("statement").type("#statement-en", "Mine.").save();
    ADMIN.publish(slug, problem.upload(Map.of("more.in", "1\n-9\n"))).expect(200);
    assertThat(tab("publish").page().select("#keep")).isEmpty();
    ADMIN.publish(slug, statementDraft("Largest", "Theirs.", 2)).expect(200);

    tab("statement").send("submit").expect(409);
    assertThat(tab("publish").page().select("#keep del").text()).isEqualTo("Theirs.");
    tab("publish").press("keep:file:statement/problem.en.md");

    assertThat(EditorForm.publish(ADMIN, slug).path("tests").findValuesAsText("name"))
        .contains("more");
    assertThat(learnersPage()).contains("Mine.");
  }

  @Test
  void anEditAfterTheCheckWithdrawsItsRevision() {
    tab("statement").type("#statement-en", "First.").save();
    int checked = EditorForm.check(ADMIN, slug).path("revision").asInt();
    tab("statement").type("#statement-en", "Second.").save();

    ADMIN.publish(slug, checked).expect(409);

    assertThat(revisionPage(checked).select("#withdrawn, #back")).hasSize(2);
    EditorForm.publish(ADMIN, slug);
    assertThat(learnersPage()).contains("Second.");
  }

  @Test
  void aRefusalDoesNotBringBackWhatAnotherHasChanged() {
    EditorForm mine = tab("statement");
    tab("statement").type("#statement-en", "Theirs.").save();

    HttpReply refused =
        mine.type("#tags", "mine")
            .choose("pictures", "a.bmp", new byte[1])
            .send("stay")
            .expect(400);

    EditorForm saved = new EditorForm(ADMIN, problem.page() + "/edit/statement", refused).save();
    assertThat(List.of(saved.value("#statement-en"), saved.value("#tags")))
        .containsExactly("Theirs.", "mine");
  }

  @Test
  void whatTheFormHasNoFieldForOutlastsAnEdit() {
    var files =
        Largest.with(
            "data/secret/test_group.yaml",
            "output_validator_args: [space_change_sensitive, float_absolute_tolerance, '0.5']",
            "problem_statement/problem.ko.md",
            "옛 글",
            "submissions/wrong_answer/zero.py",
            Largest.FROM_ZERO,
            "simpan.yaml",
            "mistakes: [{id: zero, program: submissions/wrong_answer/zero.py, hint: 음수}]");
    String other = Doubling.create(ADMIN, files).slug();
    new EditorForm(ADMIN, other, "comparing").type("#tolerance", "0,25").save();
    new EditorForm(ADMIN, other, "statement").type("#statement-ko", "").save();

    EditorForm.publish(ADMIN, other);

    assertThat(
            ADMIN
                .server()
                .query(
                    "select distinct checker_arguments from revision_test join problem on published_id = revision_id where slug = '"
                        + other
                        + "'"))
        .containsExactly("[\"space_change_sensitive\",\"float_absolute_tolerance\",\"0.25\"]");
    assertThat(new EditorForm(ADMIN, other, "statement").value("#statement-ko")).isEmpty();
    var wrong = new EditorForm(ADMIN, other, "solutions?item=submissions/wrong_answer/zero.py");
    assertThat(List.of(wrong.value("#hint-ko"), wrong.value("#hint-en"))).containsExactly("음수", "");
  }

  @Test
  void aSecondUploadCorrectsAnAnswer() {
    for (String answer : List.of("3\n", "4\n")) {
      tab("tests")
          .choose("files", "a.in", "1\n4\n".getBytes(UTF_8))
          .choose("files", "a.out", answer.getBytes(UTF_8))
          .save();
      assertThat(EditorForm.check(ADMIN, slug).path("errors").isEmpty())
          .isEqualTo(answer.equals("4\n"));
    }
  }

  @Test
  void applyingADraftAgainNeverErasesAnotherEditUnasked() {
    int mine = statementDraft("Largest", "Mine.", 1);
    ADMIN.publish(slug, statementDraft("Largest", "Theirs.", 1)).expect(200);
    String again = "/revisions/" + mine + "/again";

    assertThat(ADMIN.post(problem.page() + again).expect(409).text())
        .contains("<del>Theirs.", "<ins>Mine.");

    problem.change(again + "?shown=2", new Multipart());
    assertThat(revisionPage(mine).select("#withdrawn")).isNotEmpty();
    assertThat(revisionPage(mine).select("#errors, #again")).isEmpty();
  }

  @Test
  void aNoteStaysWithItsSample() {
    tab("statement")
        .press("add-sample")
        .type("#sample-input-2", "1\n4")
        .type("#note-en-1", "On the first.")
        .type("#note-en-2", "On the second.")
        .save();
    EditorForm.publish(ADMIN, slug);

    ADMIN
        .publish(
            slug,
            problem.change(
                "",
                new Multipart().field("action", "remove").field("revision", 2).field("test", 1)))
        .expect(200);

    assertThat(learnersPage()).contains("On the second.").doesNotContain("On the first.");
  }

  @Test
  void aDraftThatChangesNothingOffersNoPublishing() {
    int same = problem.upload(Map.of("again.in", "1\n5\n"));

    assertThat(revisionPage(same).select("#no-change")).isNotEmpty();
    assertThat(revisionPage(same).select("#publish")).isEmpty();
  }

  @Test
  void anEarlierRevisionShowsAllThatPublishingItWouldChange() {
    tab("statement").type("#title-en", "Renamed").save();
    tab("tests").press("remove-test:secret/negative");
    EditorForm.publish(ADMIN, slug);
    var learner = Client.newLearner(ADMIN.server());
    long id = learner.submit(slug, "main.py", Largest.FROM_ZERO);
    assertThat(learner.verdict(id)).isEqualTo("AC");

    Document earlier =
        Awaitility.await()
            .atMost(Duration.ofMinutes(1))
            .until(() -> revisionPage(1), page -> !page.select("#changes").isEmpty());

    assertThat(earlier.select("#changes tbody").text()).containsSubsequence("#" + id, "AC", "WA");
    assertThat(earlier.select("#parts del").text()).isEqualTo("Renamed");
    ADMIN.publish(slug, problem.upload(Map.of("more.in", "1\n9\n"))).expect(200);
    ADMIN.post(earlier.expectFirst("#publish").attr("formaction")).expect(409);
    ADMIN.post(revisionPage(1).expectFirst("#publish").attr("formaction")).expect(303);
    assertThat(learner.verdict(id)).isEqualTo("WA");
  }

  @Test
  void aPublishedSolutionIsMendedAndItsAnswersFollowOnlyWhenAsked() {
    EditorForm solutions = tab("solutions");
    assertThat(solutions.value("#solution-1")).isEqualTo(Largest.RIGHT);
    solutions = solutions.type("#solution-1", Largest.RIGHT.replace("max", "min")).save();
    assertThat(solutions.settled("table").select("[value=answer-again]")).isNotEmpty();
    assertThat(EditorForm.check(ADMIN, slug).at("/examples/0/verdict").asText()).isEqualTo("WA");

    solutions.press("answer-again");
    EditorForm.publish(ADMIN, slug);

    assertThat(ADMIN.get("/api/v1/problems/" + slug).json().at("/samples/0/answer").asText())
        .isEqualTo("-2\n");
  }

  @Test
  void aCopyIsHiddenAndOnlyAProblemWithoutSubmissionsIsDeleted() {
    String copy = Client.unique("copy");
    tab("statement").type("#tags", "unpublished").save();
    ADMIN
        .post(problem.page(), new Multipart().field("action", "copy").field("slug", slug))
        .expect(409);
    ADMIN
        .post(problem.page(), new Multipart().field("action", "copy").field("slug", copy))
        .expect(303);
    Client.visitor(ADMIN.server()).get("/api/v1/problems/" + copy).expect(404);
    assertThat(new EditorForm(ADMIN, copy, "statement").value("#tags")).isEqualTo("unpublished");
    tab("solutions").settled("table");

    ADMIN
        .post(problem.page(), new Multipart().field("action", "delete").field("confirmed", "no"))
        .expect(400);
    ADMIN
        .post(problem.page(), new Multipart().field("action", "delete").field("confirmed", slug))
        .expect(303);

    ADMIN.get(problem.page()).expect(404);
    assertThat(ADMIN.verdict(ADMIN.submit(copy, "main.py", Largest.RIGHT))).isEqualTo("AC");
    ADMIN
        .post(
            "/admin/problems/" + copy,
            new Multipart().field("action", "delete").field("confirmed", copy))
        .expect(409);
  }

  @Test
  void aSlugInUseIsRefusedAndARejectedProblemIsReopened() {
    ADMIN.post("/admin/new", new Multipart().field("title", "A").field("slug", slug)).expect(409);
    ADMIN.post("/admin/compose", composed(slug, "print(1)")).expect(409);
    String fresh = Client.unique("written");
    ADMIN.post("/admin/compose", composed(fresh, "a = []\nprint(a[1])")).expect(303);
    JsonNode crash = ADMIN.settled(fresh, 1).path("errors");
    assertThat(crash.findValuesAsText("message")).anyMatch(said -> said.contains("IndexError"));
    assertThat(crash.findValuesAsText("line")).contains("2");

    ADMIN.post("/admin/problems/" + fresh + "/revisions/1/reopen").expect(303);
    new EditorForm(ADMIN, fresh, "solutions").type("#solution-1", "print(1)").save();
    EditorForm.publish(ADMIN, fresh);
    new EditorForm(ADMIN, fresh, "statement").type("#title-ko", "새 제목").save();
    EditorForm.publish(ADMIN, fresh);

    assertThat(ADMIN.get("/api/v1/problems/" + fresh).json().path("title").asText())
        .isEqualTo("새 제목");
  }

  private static Multipart composed(String slug, String solution) {
    var form = new Multipart();
    Map.of(
            "slug",
            slug,
            "language",
            "python",
            "tongue",
            "ko",
            "title",
            "옛 제목",
            "markdown",
            "B",
            "solution",
            solution,
            "sample",
            "1")
        .forEach(form::field);
    Map.of("timeMs", 1000, "memoryMiB", 256, "outputMiB", 8).forEach(form::field);
    return form;
  }
}
