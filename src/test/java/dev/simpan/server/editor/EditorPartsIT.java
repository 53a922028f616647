package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.explain.Largest;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each tab of the editor can do, over HTTP. */
class EditorPartsIT {
  private static final Client ADMIN = Client.admin(TestServer.searching());
  private static final String PICTURE = "<svg xmlns='http://www.w3.org/2000/svg'/>";

  private String slug;

  private EditorForm tab(String name) {
    return new EditorForm(ADMIN, slug, name);
  }

  /** With a statement, a sample and a solution. */
  private void write() {
    slug = EditorForm.create(ADMIN);
    tab("statement")
        .type("#statement-en", "$1 \\le n \\le 1000$, $-99 \\le a_i \\le 99$")
        .type("#sample-input-1", "3\n3 8 -2")
        .save();
    tab("solutions").type(".language", "python").type("#solution-1", Largest.RIGHT).save();
  }

  private EditorForm addWrong(String python) {
    return tab("solutions").press("add-solution:wrong_answer").type("#solution-1", python);
  }

  @Test
  void exportAndImportKeepEveryPart() {
    write();
    tab("statement")
        .type("#title-ko", "최댓값")
        .type("#statement-en", "![](그림-1.svg)")
        .type("#note-ko-1", "*8*이 가장 큽니다.")
        .type("#tags", "구현, for loop")
        .type("#difficulty", "2")
        .type("#starter-python", "n = int(input())")
        .choose("pictures", "그림 1.svg", PICTURE.getBytes(UTF_8))
        .choose("attachments", "표 (1).html", "<script>".getBytes(UTF_8))
        .save();
    addWrong(Largest.FROM_ZERO).type("#hint-en", "All may be negative.").save();
    tab("comparing").type("[value=tolerance]", "tolerance").type("#tolerance", "10^-3").save();
    tab("format").type("#format", Largest.FORMAT).press("confirm-format");
    tab("tests")
        .choose("files", "음수.IN", "\uFEFF1\r\n-5\r\n".getBytes(UTF_8))
        .press("begin-generator:python");
    EditorForm.publish(ADMIN, slug);

    Client visitor = Client.visitor(ADMIN.server());
    Document page = Jsoup.parse(visitor.get("/problems/" + slug).text());
    assertThat(visitor.get(page.expectFirst(".statement img").attr("src")).text())
        .isEqualTo(PICTURE);
    assertThat(
            visitor
                .get(page.expectFirst(".attachments a").attr("href"))
                .expect(200)
                .header("Content-Disposition"))
        .isEqualTo("attachment");
    assertThat(page.select(".note em").text()).isEqualTo("8");
    assertThat(page.select("[value=python]").attr("data-starter")).isEqualTo("n = int(input())");
    assertThat(visitor.get("/?tag=For+Loop&difficulty=2").text()).contains(slug);
    assertThat(visitor.get("/?tag=for+loop&difficulty=3").text()).doesNotContain(slug);
    assertThat(visitor.get("/?tag=for").text()).doesNotContain(slug);

    byte[] zip = ADMIN.get("/api/v1/problems/" + slug + "/package").expect(200).response().body();
    ADMIN
        .post("/api/v1/problems", new Multipart().field("slug", slug).file("package", "a.zip", zip))
        .expect(202);
    assertThat(ADMIN.settled(slug, 2).path("tests").findValuesAsText("name"))
        .anyMatch(name -> name.contains("음수"));
    Document again = Jsoup.parse(ADMIN.get("/admin/problems/" + slug + "/revisions/2").text());
    assertThat(again.select("#diff tbody tr")).isEmpty();
    // A note goes by its sample's name, which the export has changed.
    assertThat(again.select("#parts summary").eachText())
        .allMatch(text -> text.contains("Note in Korean"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"python", "c", "cpp", "java"})
  void aCheckerBegunFromItsTemplateRulesOnATypedOutput(String language) {
    write();
    EditorForm comparing = tab("comparing").press("begin-checker:" + language);

    assertThat(
            comparing
                .type("[name=output]", "8")
                .press("try-output")
                .settled("ruling")
                .select("[data-accepted=true]"))
        .isNotEmpty();
    assertThat(
            tab("comparing")
                .type("[name=output]", "3")
                .press("try-output")
                .settled("ruling")
                .text())
        .contains("would be wrong", "differs from the answer");
  }

  @Test
  void theTableShowsACrashWithItsLineAndStrengtheningCatchesWhatPasses() {
    write();
    addWrong("input()\nprint([][1])").type("#promise", "run_time_error").save();
    Element table = addWrong(Largest.FROM_ZERO).save().settled("table");
    assertThat(table.select("tbody tr").eachText())
        .anyMatch(row -> row.matches("wrong1.py ✓.*RE.*"))
        .anyMatch(row -> row.matches("wrong2.py ✗.*AC.*"));
    assertThat(table.text()).contains("line 2", "IndexError", "Suggested time limit: 1000 ms");
    assertThat(tab("publish").settled("checklist").text())
        .contains("no explanations", "wrong2.py passes every test");
    tab("format").press("confirm-format");
    assertThat(tab("tests").settled("bounds").text()).contains("the smallest n", "the largest a");

    assertThat(tab("tests").press("strengthen").settled("offers").text())
        .contains("wrong1.py is caught already", "wrong2.py gets WA");
    tab("tests").press("take-offers");

    assertThat(tab("publish").settled("checklist").text())
        .contains("Each solution gets the verdict", "will get explanations");
  }

  @Test
  void theFormatPageShowsItsErrorsAndTheTestsThatItRefuses() {
    write();

    assertThat(tab("format").type("#format", "n:1..5\na[n]:0..").save().settled("examples").text())
        .contains("Line 2, column");
    tab("format").send("confirm-format").expect(400);
    assertThat(
            tab("format")
                .type("#format", "n:1..5\na[n]:0..9")
                .press("confirm-format")
                .settled("examples")
                .text())
        .contains("would refuse: 1 of 1", "sample-1");
    assertThat(EditorForm.check(ADMIN, slug).at("/errors/0/file").asText()).isEqualTo("sample-1");
  }

  @Test
  void theApiProposesAFormatAndConfirmingItBringsExplanations() {
    slug = Doubling.create(ADMIN, Largest.files()).slug();
    String route = "/api/v1/problems/" + slug + "/input-format";
    Client learner = Client.newLearner(ADMIN.server());
    long id = learner.submit(slug, "main.py", Largest.FROM_ZERO);
    assertThat(learner.explanation(id).path("status").asText()).isEqualTo("off");
    JsonNode proposed = ADMIN.get(route).expect(200).json();
    assertThat(proposed.path("confirmed").asBoolean()).isFalse();
    ADMIN.putJson(route, Map.of()).expect(400);
    ADMIN.putJson(route, Map.of("text", "n:1..5\na[n]:-99..99\n")).expect(202);
    assertThat(ADMIN.settled(slug, 2).path("errors").findValuesAsText("file"))
        .containsExactly("secret/long");

    ADMIN.putJson(route, Map.of("text", proposed.path("text").asText())).expect(202);
    ADMIN.settled(slug, 3);
    ADMIN.publish(slug, 3).expect(200);

    assertThat(ADMIN.get(route).json().path("confirmed").asBoolean()).isTrue();
    assertThat(Largest.numbersOf(learner.explanation(id).path("input").asText())).hasSize(1);
    ADMIN.explanation(ADMIN.submit(slug, "main.py", Largest.FROM_ZERO));
    assertThat(
            Jsoup.parse(ADMIN.get("/admin/problems/" + slug + "/mistakes").text())
                .select("#shared p")
                .text())
        .isEqualTo(learner.name());
  }

  @Test
  void aProblemWithAnEngineGetsItsTestsFromThat() {
    slug = Doubling.create(ADMIN).slug();

    tab("tests")
        .type("[name=SMALL]", "0")
        .type("[name=RANDOM]", "0")
        .press("generate")
        .settled("generation");

    assertThat(EditorForm.publish(ADMIN, slug).path("tests").findValuesAsText("name"))
        .contains("secret/two", "largest-1");
    ADMIN
        .putJson("/api/v1/problems/" + slug + "/input-format", Map.of("text", "n:1..9"))
        .expect(409);
  }
}
