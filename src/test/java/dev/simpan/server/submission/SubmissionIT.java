package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.core.language.Source;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import dev.simpan.server.web.Listing;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubmissionIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final String SLUG = Doubling.create(ADMIN).slug();
  private static final String SUBMIT = "/api/v1/problems/" + SLUG + "/submissions";

  private final Client learner = Client.newLearner(SERVER);

  @Test
  void theApiAndThePageMarkTheTestsThatSharedAJvm() {
    var files = Doubling.files();
    files.computeIfPresent(
        "problem.yaml", (name, yaml) -> yaml.replace("time_limit: 2", "time_limit: 10"));
    List.of(4, 5, 6).forEach(n -> files.put("data/secret/more" + n + ".in", n + "\n"));
    long id = learner.submit(Doubling.create(ADMIN, files).slug(), Doubling.RIGHT);

    assertThat(learner.judged(id).path("tests").findValuesAsText("shared"))
        .startsWith("false")
        .filteredOn("true"::equals)
        .hasSize(4);
    assertThat(learner.get("/submissions/" + id).text()).contains("ms · shared", "shared-note");
  }

  @Test
  void theBundledProblemsAreRevisionOne() {
    var visitor = Client.visitor(SERVER);
    // Other tests' problems can fill a page between the two.
    for (String slug : List.of("battlefield", "rpg-extreme")) {
      assertThat(
              visitor
                  .get("/api/v1/problems?cursor=" + slug.substring(0, 3))
                  .json()
                  .findValuesAsText("slug"))
          .contains(slug);
    }
    JsonNode problem = visitor.get("/api/v1/problems/rpg-extreme").expect(200).json();
    assertThat(problem.path("revision").asInt()).isEqualTo(1);
    assertThat(problem.path("timeLimitMs").asInt()).isEqualTo(5000);
    assertThat(problem.path("memoryLimitMiB").asInt()).isEqualTo(1024);
    assertThat(problem.path("testCount").asInt()).isBetween(problem.path("samples").size() + 1, 50);
    assertThat(problem.at("/samples/0/answer").asText()).contains("Passed Turns : ");
  }

  @Test
  void theBundledExamplesGetTheirVerdicts() throws IOException {
    Path examples = TestServer.ROOT.resolve("problems/rpg-extreme/submissions");
    long right =
        learner.submit(
            "rpg-extreme", Files.readString(examples.resolve("accepted/RpgExtreme.java")));
    long wrong =
        learner.submit(
            "rpg-extreme",
            Files.readString(examples.resolve("wrong_answer/MonsterKeepsWounds.java")));
    assertThat(learner.verdict(right)).isEqualTo("AC");
    assertThat(learner.verdict(wrong)).isEqualTo("WA");
  }

  @Test
  void resultsEndWithTheFirstFailingTest() {
    JsonNode result = learner.judged(learner.submit(SLUG, Doubling.solution("n == 3 ? 0 : 2 * n")));
    assertThat(result.path("problem").asText()).isEqualTo(SLUG);
    assertThat(result.path("revision").asInt()).isEqualTo(1);
    assertThat(result.path("tests").findValuesAsText("verdict")).containsExactly("AC", "WA");
    assertThat(result.path("tests").findValuesAsText("number")).containsExactly("1", "2");
    assertThat(result.at("/tests/0/memoryKiB").isNumber()).isTrue();
  }

  @Test
  void aFailedSampleShowsItsInputAndAMarkedDifference() {
    long id = learner.submit(SLUG, Doubling.solution("\"<b>\""));
    assertThat(learner.judged(id).path("message").asText()).contains("<b>");
    assertThat(learner.get("/submissions/" + id).text())
        .contains(
            "Sample 1 failed", "<samp>1\n</samp>", "<mark>2</mark>", "<mark>&lt;</mark>b&gt;");
  }

  @Test
  void aHiddenTestStaysHiddenFromItsAuthorButNotFromAnAdmin() {
    String leak = "n == 1 ? \"2\" : \"\" + Integer.parseInt(\"leak\" + n * 1111)";
    long id = learner.submit(SLUG, Doubling.solution(leak));
    JsonNode result = learner.judged(id);
    assertThat(result.path("verdict").asText()).isEqualTo("RE");
    assertThat(result.path("message").asText()).contains("NumberFormatException");
    for (String path :
        List.of(
            "/api/v1/submissions/" + id, "/submissions/" + id, "/submissions/" + id + "/events")) {
      assertThat(learner.get(path).expect(200).text()).doesNotContain("leak3333", "secret/three");
    }
    assertThat(ADMIN.get("/submissions/" + id).text()).contains("leak3333", "secret/three");
  }

  @Test
  void compilerErrorsAndOddBytesAreShownAsText() {
    long id = learner.submit(SLUG, "class Main { <script>\0 }");
    assertThat(learner.verdict(id)).isEqualTo("CE");
    assertThat(learner.get("/submissions/" + id).expect(200).text())
        .contains("Compiler messages", "&lt;script&gt;␀")
        .doesNotContain("<script>");
  }

  @Test
  void aFileInMs949WithAKoreanNameIsJudgedAndShown() {
    byte[] source = ("// 두 배\r\n" + Doubling.RIGHT).getBytes(Charset.forName("MS949"));
    var reply = learner.post(SUBMIT, new Multipart().file("source", "풀이.java", source));
    long id = reply.expect(202).json().path("id").asLong();
    assertThat(learner.verdict(id)).isEqualTo("AC");
    assertThat(learner.get("/submissions/" + id).text()).contains("// 두 배", "풀이.java");
  }

  @Test
  void theFileNameOrTheFieldPicksTheLanguage() {
    String python = "print(2 * int(input()))";
    var byName = new Multipart().file("source", "a.py", python);
    var byField = new Multipart().file("source", "a.txt", python).field("language", "python");
    for (Multipart form : List.of(byName, byField)) {
      assertThat(learner.verdict(learner.post(SUBMIT, form).json().path("id").asLong()))
          .isEqualTo("AC");
    }
  }

  @Test
  void aSourceAtTheLimitIsTakenAndOneByteMoreIsNotStored() {
    String atLimit = Doubling.RIGHT + " ".repeat(Source.MAX_BYTES - Doubling.RIGHT.length());
    assertThat(
            learner
                .post(SUBMIT, new Multipart().file("source", "A.java", atLimit + " "))
                .problem(413))
        .contains("256 KiB");
    assertThat(learner.get("/api/v1/submissions").json().path("items")).isEmpty();
    assertThat(learner.verdict(learner.submit(SLUG, atLimit))).isEqualTo("AC");
  }

  @Test
  void badRequestsNameTheirCause() {
    assertThat(learner.post(SUBMIT, new Multipart().field("other", "x")).problem(400))
        .contains("source");
    var cobol = new Multipart().file("source", "a.java", "x").field("language", "cobol");
    assertThat(learner.post(SUBMIT, cobol).problem(400)).contains("cobol", "java");
    var cut =
        BodyPublishers.ofString(
            "--b\r\nContent-Disposition: form-data; name=\"source\"\r\n\r\nclass");
    learner.send("POST", SUBMIT, "multipart/form-data; boundary=b", cut).problem(400);
    learner.send("POST", SUBMIT, "multipart/form-data", cut).problem(400);
    assertThat(learner.get("/api/v1/submissions?verdict=OK").problem(400)).contains("AC");
    learner.get("/api/v1/submissions?cursor=x").problem(400);
    learner.get("/api/v1/submissions/1?wait=soon").problem(400);
    learner.get("/api/v1/submissions/x").problem(404);
  }

  @Test
  void aRefusedFormKeepsTheCode() {
    var tooLarge = new Multipart().field("code", "// 그대로 <b>\n" + "x".repeat(Source.MAX_BYTES));
    assertThat(learner.post("/problems/" + SLUG, tooLarge).expect(413).text())
        .contains("256 KiB", "// 그대로 &lt;b&gt;");
    var signedOut =
        Client.visitor(SERVER).post("/problems/" + SLUG, new Multipart().field("code", "// 그대로"));
    assertThat(signedOut.expect(401).text()).contains("not signed in", "// 그대로");
  }

  @Test
  void listsAreFilteredPagedAndPrivate() {
    var ids = new ArrayList<String>();
    for (int i = 0; i < Listing.FETCH_SIZE; i++) {
      ids.add(0, Long.toString(learner.submit(SLUG, "not Java " + i)));
    }
    ids.forEach(id -> learner.judged(Long.parseLong(id)));
    JsonNode first = learner.get("/api/v1/submissions?verdict=CE&problem=" + SLUG).json();
    JsonNode second =
        learner.get("/api/v1/submissions?cursor=" + first.path("next").asText()).json();
    assertThat(first.findValuesAsText("id")).isEqualTo(ids.subList(0, Listing.PAGE_SIZE));
    assertThat(second.findValuesAsText("id")).containsExactly(ids.get(Listing.PAGE_SIZE));
    assertThat(second.path("next").isNull()).isTrue();
    assertThat(learner.get("/api/v1/submissions?verdict=AC").json().path("items")).isEmpty();
    assertThat(learner.get("/api/v1/submissions?problem=battlefield").json().path("items"))
        .isEmpty();

    String byUser = "/api/v1/submissions?user=" + learner.name();
    assertThat(Client.newLearner(SERVER).get(byUser).json().path("items")).isEmpty();
    assertThat(ADMIN.get(byUser).json().path("items")).hasSize(Listing.PAGE_SIZE);
    assertThat(ADMIN.get("/admin/submissions?user=" + learner.name()).text())
        .contains("#" + ids.get(0));
  }

  @Test
  void rejudgingAddsAJudgement() {
    long id = learner.submit(SLUG, Doubling.RIGHT);
    learner.judged(id);
    SERVER.query("update submission set verdict = 'JE' where id = " + id + " returning id");
    ADMIN.post("/admin/submissions/rejudge-errors").expect(303);
    assertThat(learner.verdict(id)).isEqualTo("AC");
    ADMIN.post("/admin/submissions/" + id + "/rejudge").expect(303);
    learner.judged(id);
    assertThat(SERVER.query("select verdict from judgement where submission_id = " + id))
        .hasSize(3);
    assertThat(learner.get("/submissions/" + id).text()).contains("an admin had this judged again");
  }
}
