package dev.simpan.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a problem's policy and a person's role let them see, by every way in. */
class AccessIT {
  private static final String WRONG = Doubling.solution("n + 7000");

  private final TestServer server = TestServer.shared();
  private final Client admin = Client.admin(server);
  private final Client learner = Client.newLearner(server);

  @Test
  void aProblemStartsHiddenAndStaysSoThroughPublicationsAndRollbacks() {
    String slug = Client.unique("exam");
    importPackage(slug, "false").expect(202);
    admin.settled(slug, 1);
    assertThat(admin.get("/admin/problems/" + slug + "/revisions/1").text())
        .contains("stays-hidden");
    admin.publish(slug, 1).expect(200);
    assertHidden(slug);

    admin.publish(slug, new Doubling(admin, slug).upload(Map.of("a.in", "9\n"))).expect(200);
    admin.publish(slug, 1).expect(200);
    importPackage(slug, "true").expect(202);
    admin.publish(slug, admin.settled(slug, 3).path("revision").asInt()).expect(200);
    assertHidden(slug);

    admin.post("/admin/problems/" + slug, new Multipart().field("action", "show")).expect(303);
    assertThat(learner.get("/api/v1/problems/" + slug).json().path("revision").asInt())
        .isEqualTo(3);
    assertThat(learner.get("/?q=" + slug).text()).contains("/problems/" + slug);
    assertThat(listed(learner, slug)).isTrue();
  }

  @Test
  void aSwitchHoldsAtOnceAndOvertakesNoDraft() {
    var problem = Doubling.create(admin);
    String slug = problem.slug();
    int draft = problem.upload(Map.of("a.in", "9\n"));

    assertThat(admin.setAccess(slug, Map.of("answers", false, "explanations", false)))
        .hasToString("{\"visible\":true,\"explanations\":false,\"answers\":false}");
    admin.post(problem.page(), new Multipart().field("action", "hide")).expect(303);
    assertHidden(slug);
    admin.get("/api/v1/problems/" + slug + "/revisions/" + (draft + 1)).problem(404);
    // Nor does publishing what is current already.
    admin.publish(slug, 1).expect(200);
    admin.publish(slug, draft).expect(200);
    admin.publish(slug, 1).expect(200);

    assertThat(admin.setAccess(slug, Map.of()))
        .hasToString("{\"visible\":false,\"explanations\":false,\"answers\":false}")
        .isEqualTo(admin.get("/api/v1/problems/" + slug + "/access").json());
  }

  @Test
  void aMisspeltSwitchIsRefusedByName() {
    String path = "/api/v1/problems/battlefield/access";
    assertThat(admin.putJson(path, Map.of("Visible", false)).problem(400)).contains("Visible");
    assertThat(admin.putJson(path, Map.of("answers", "no")).problem(400)).contains("answers");
    admin.putJson(path, List.of()).problem(400);
    admin.putJson("/api/v1/problems/none/access", Map.of()).problem(404);
    assertThat(importPackage(Client.unique("a"), "hidden").problem(400)).contains("visible");
  }

  @Test
  void aHiddenProblemsNewSamplesNeverReachAnOldSubmission() {
    var problem = Doubling.create(admin);
    String slug = problem.slug();
    long failsOldSample = learner.submit(slug, WRONG);
    long accepted = learner.submit(slug, Doubling.WRONG_FROM_100);
    learner.judged(accepted);
    admin.setAccess(slug, Map.of("visible", false));

    int added = problem.upload(Map.of("exam.in", "437\n"));
    admin.publish(slug, added).expect(200);
    var mark = new Multipart().field("action", "sample").field("revision", added).field("test", 4);
    admin.publish(slug, problem.change("", mark)).expect(200);
    admin.setAccess(slug, Map.of("visible", false, "answers", false));

    assertThat(learner.verdict(accepted)).isEqualTo("WA");
    assertThat(everyView(learner, accepted))
        .doesNotContain("id=\"evidence\"", ">874<", "\"874\"", "“874”");
    assertThat(learner.judged(accepted).path("message").asText()).isEmpty();
    assertThat(admin.judged(accepted).path("message").asText()).contains("874");
    assertThat(learner.judged(failsOldSample).path("message").asText()).contains("7001");

    admin.setAccess(slug, Map.of("visible", true));
    assertThat(learner.judged(accepted).path("message").asText()).contains("874");
    assertThat(everyView(learner, accepted)).contains("id=\"evidence\"");
  }

  @Test
  void aHiddenProblemsNewTitleNeverReachesAnOldSubmission() {
    var problem = Doubling.create(admin);
    String slug = problem.slug();
    long id = learner.submit(slug, Doubling.RIGHT);
    learner.judged(id);
    admin.setAccess(slug, Map.of("visible", false));

    var form = new Multipart().field("action", "save").field("title", "Final exam");
    form.field("publications", 1);
    admin.publish(slug, problem.change("/statement/en", form.field("markdown", "New"))).expect(200);
    admin.publish(slug, problem.upload(Map.of("a.in", "9\n"))).expect(200);
    learner.judged(id);

    for (String path : List.of("/submissions/" + id, "/submissions?problem=" + slug)) {
      assertThat(learner.get(path).expect(200).text()).contains(slug).doesNotContain("Final exam");
      assertThat(admin.get(path).text()).contains("Final exam");
    }
  }

  @Test
  void withoutAnswersARunSaysOnlyWhatTheProgramDid() {
    String slug = Doubling.create(admin).slug();
    String crashAside = "var t = new Thread(() -> args[0].length()); t.start(); t.join(); int n =";
    UnaryOperator<String> crashing =
        source ->
            source.replace("args) {", "args) throws Exception {").replace("int n =", crashAside);
    List<Long> runs =
        Stream.of(WRONG, Doubling.RIGHT, crashing.apply(WRONG), crashing.apply(Doubling.RIGHT))
            .map(source -> learner.run(slug, source, "437"))
            .toList();
    assertThat(runs.stream().map(id -> run(learner, id).path("verdict").asText()))
        .containsExactly("WA", "AC", "RE", "AC");

    admin.setAccess(slug, Map.of("answers", false));

    for (long id : runs) {
      JsonNode run = run(learner, id);
      assertThat(List.of(run.path("verdict"), run.path("expected"))).allMatch(JsonNode::isNull);
      assertThat(run.path("output").asText()).isNotBlank();
      assertThat(run.path("message").asText())
          .isEqualTo("The answers to your own inputs are switched off for this problem.");
      assertThat(run(admin, id).path("expected").asText()).isEqualTo("874\n");
    }
    for (String path : List.of("/problems/" + slug + "?run=%d", "/runs/%d/events")) {
      assertThat(learner.get(path.formatted(runs.get(0))).text())
          .contains("7437")
          .doesNotContain("verdict-WA", ">874");
    }
    assertThat(
            run(learner, learner.run(slug, Doubling.solution("n / 0"), "1"))
                .path("verdict")
                .asText())
        .isEqualTo("RE");
    String samples =
        learner
            .post(
                "/problems/" + slug + "/runs",
                new Multipart().field("code", WRONG).field("language", "java"))
            .header("Location");
    assertThat(run(learner, Long.parseLong(samples.replaceAll(".*=", ""))).path("verdict").asText())
        .isEqualTo("WA");

    admin.setAccess(slug, Map.of("answers", true));
    assertThat(run(learner, runs.get(0)).path("expected").asText()).isEqualTo("874\n");
  }

  @Test
  void anotherLearnersWorkIsOutOfReachAlsoByDetours() {
    String slug = Doubling.create(admin).slug();
    var other = Client.newLearner(server);
    long theirs = other.submit(slug, WRONG);
    long run = other.run(slug, WRONG, "5");
    long own = learner.submit(slug, Doubling.RIGHT);

    for (String path :
        List.of(
            "/problems/" + slug + "?from=" + theirs,
            "/problems/" + slug + "?run=" + run,
            "/submissions/" + own + "/diff?with=" + theirs,
            "/api/v1/submissions/" + theirs + "?wait=5",
            "/api/v1/submissions/" + theirs + "/explanation?wait=5",
            "/api/v1/runs/" + run + "?wait=5")) {
      assertThat(learner.get(path).expect(404).text()).doesNotContain("n + 7000");
      admin.get(path).expect(200);
    }
    // A list shows exactly what can be opened.
    for (Client viewer : List.of(learner, other, admin)) {
      for (String user : List.of("", learner.name(), other.name())) {
        var expected =
            Stream.of(own, theirs)
                .filter(id -> user.isEmpty() || (id == own) == user.equals(learner.name()))
                .filter(id -> viewer.get("/api/v1/submissions/" + id).status() == 200)
                .map(String::valueOf);
        assertThat(
                viewer
                    .get("/api/v1/submissions?problem=" + slug + "&user=" + user)
                    .json()
                    .findValuesAsText("id"))
            .isEqualTo(expected.toList());
      }
    }
  }

  private void assertHidden(String slug) {
    for (String path : List.of("", "/samples/1.in", "/tiles.svg", "/replays/events")) {
      learner.get("/problems/" + slug + path).expect(404);
      admin.get("/problems/" + slug + path).expect(200);
    }
    learner.get("/api/v1/problems/" + slug).problem(404);
    var program = new Multipart().file("source", "A.java", "x").field("input", "1");
    learner.post("/api/v1/problems/" + slug + "/submissions", program).problem(404);
    learner.post("/api/v1/problems/" + slug + "/runs", program).problem(404);
    assertThat(learner.get("/?q=" + slug).text()).doesNotContain("/problems/" + slug);
    assertThat(admin.get("/?q=" + slug).text()).contains("/problems/" + slug);
    assertThat(listed(learner, slug)).isFalse();
    assertThat(listed(admin, slug)).isTrue();
  }

  private static boolean listed(Client viewer, String slug) {
    String before = slug.substring(0, slug.length() - 1);
    return viewer.get("/api/v1/problems?cursor=" + before).text().contains(slug);
  }

  private HttpReply importPackage(String slug, String visible) {
    return admin.post(
        "/api/v1/problems",
        new Multipart()
            .field("slug", slug)
            .field("visible", visible)
            .file("package", "a.zip", Doubling.zip(Doubling.files())));
  }

  private static String everyView(Client viewer, long id) {
    return Stream.of("/submissions/%d", "/submissions/%d/events", "/api/v1/submissions/%d")
        .map(path -> viewer.get(path.formatted(id)).expect(200).text().replace("\\\"", "\""))
        .collect(Collectors.joining());
  }

  private static JsonNode run(Client viewer, long id) {
    return viewer.get("/api/v1/runs/" + id + "?wait=60").expect(200).json();
  }
}
