package dev.simpan.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** No form acts twice, or forgets what was typed. */
class FormsIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final Client ADMIN = Client.admin(SERVER);
  private static final Client VISITOR = Client.visitor(SERVER);

  @Test
  void aDoubleClickOnSignUpSignsIn() {
    var fields = new HashMap<>(Client.credentials(Client.unique("twice"), Client.PASSWORD));
    fields.put("stamp", stampOn(VISITOR, "/signup"));

    for (HttpReply reply : twiceAtOnce(() -> VISITOR.postForm("/signup", fields))) {
      var signedIn = VISITOR.withHeader("Cookie", cookieOf(reply.expect(303)));
      assertThat(signedIn.get("/account").expect(200).text()).contains(fields.get("username"));
    }
  }

  @Test
  void theSameFormWithAnotherPasswordIsNoRepeat() {
    String name = Client.newLearner(SERVER).name();
    String stamp = stampOn(VISITOR, "/signin");

    VISITOR
        .postForm("/signin", Map.of("stamp", stamp, "username", name, "password", Client.PASSWORD))
        .expect(303);
    VISITOR
        .postForm("/signin", Map.of("stamp", stamp, "username", name, "password", "a wrong one"))
        .expect(401);
  }

  @Test
  void aVeryLongWayBackIsNotFollowedOrRemembered() {
    var fields =
        Map.of(
            "username",
            Client.newLearner(SERVER).name(),
            "password",
            Client.PASSWORD,
            "next",
            "/" + "a".repeat(100_000));

    assertThat(VISITOR.postForm("/signin", fields).expect(303).header("Location")).isEqualTo("/");
  }

  @Test
  void aDoubleClickOnImportGivesTheSlips() {
    String name = Client.unique("pupil");
    var upload = new Multipart().field("text", "Username,Name\n" + name + ",김민준\n");
    var form = new Multipart();
    html(ADMIN.post("/admin/roster", upload).expect(200))
        .select("main form")
        .forms()
        .get(0)
        .formData()
        .forEach(field -> form.field(field.key(), field.value()));

    for (HttpReply reply : twiceAtOnce(() -> ADMIN.post("/admin/roster/import", form))) {
      var slips = html(ADMIN.get(reply.expect(303).header("Location")).expect(200));
      assertThat(slips.select("main").text()).contains(name);
    }
  }

  @Test
  void aFormActsOnceForEachTimeThatItIsShown() {
    var learner = Client.newLearner(SERVER);
    String name = Client.unique("laptop");
    var fields = Map.of("stamp", stampOn(learner, "/account"), "name", name);
    String count = "select count(*) from token where name = '" + name + "'";

    twiceAtOnce(() -> learner.postForm("/account/tokens", fields).expect(303));
    learner.postForm("/account/tokens", fields).expect(303);
    assertThat(SERVER.query(count)).containsExactly("1");

    learner.postForm(
        "/account/tokens", Map.of("stamp", stampOn(learner, "/account"), "name", name));
    assertThat(SERVER.query(count)).containsExactly("2");
  }

  @Test
  void aProblemThatWasSentWithoutASignInComesBackToItsAuthor() {
    String story = "Add <b>two</b> numbers.\n\n</textarea> 끝";
    var form =
        new Multipart()
            .field("stamp", stampOn(ADMIN, "/admin/compose"))
            .field("title", "A \"sum\"")
            .field("markdown", story)
            .field("language", "python");

    HttpReply sent = VISITOR.post("/admin/compose", form).expect(303);
    assertThat(sent.header("Location")).endsWith("/signin?next=%2Fadmin%2Fcompose");
    Document page = html(inBrowserOf(sent, ADMIN).get("/admin/compose").expect(200));

    assertThat(page.selectFirst("[name=title]").val()).isEqualTo("A \"sum\"");
    assertThat(page.selectFirst("[name=markdown]").wholeText().strip()).isEqualTo(story);
    assertThat(page.selectFirst("[name=language] [selected]").val()).isEqualTo("python");
  }

  @Test
  void aHeldFormIsNotShownToTheNextUserOfTheBrowser() {
    var author = Client.newLearner(SERVER);
    var fields = Map.of("stamp", stampOn(author, "/account"), "displayName", "비밀 이름");

    HttpReply sent = VISITOR.postForm("/account/name", fields).expect(303);

    assertThat(inBrowserOf(sent, Client.newLearner(SERVER)).get("/account").expect(200).text())
        .doesNotContain("비밀 이름");
    assertThat(html(inBrowserOf(sent, author).get("/account")).select("[name=displayName]").val())
        .isEqualTo("비밀 이름");
  }

  @Test
  void aTabThatWasLeftOpenDoesNotActForTheNextUser() {
    var next = Client.newLearner(SERVER);
    var fields =
        Map.of("stamp", stampOn(Client.newLearner(SERVER), "/account"), "displayName", "앞사람");

    assertThat(next.postForm("/account/name", fields).header("Location")).contains("/signin");
    assertThat(next.get("/account").text()).doesNotContain("앞사람");
  }

  @Test
  void aRefusedFormKeepsAllButItsPasswords() {
    var fields = new HashMap<>(Client.credentials("admin", "a password to forget"));
    fields.putAll(Map.of("stamp", stampOn(VISITOR, "/signup"), "displayName", "김민준"));

    HttpReply refused = VISITOR.postForm("/signup", fields).expect(409);

    assertThat(html(refused).select("[name=displayName]").val()).isEqualTo("김민준");
    assertThat(refused.text()).doesNotContain("a password to forget");
  }

  @Test
  void aFormWhosePageIsGoneCanBeCopiedAndSentAgain() {
    String page = Doubling.create(ADMIN).page() + "/statement/en";
    var form = new Multipart().field("stamp", stampOn(ADMIN, page)).field("markdown", "One\nTwo");

    Document refused = html(ADMIN.post("/admin/problems/gone/statement/en", form).expect(404));

    assertThat(refused.select("#unsent").text()).contains("One", "Two");
    assertThat(refused.select("#unsent [name=markdown]").attr("value")).isEqualTo("One\nTwo");
  }

  private static String stampOn(Client client, String path) {
    return html(client.get(path).expect(200)).selectFirst("main [name=stamp]").val();
  }

  private static Document html(HttpReply reply) {
    return Jsoup.parse(reply.text());
  }

  /** The person, signed in at the browser that got this reply. */
  private static Client inBrowserOf(HttpReply reply, Client person) {
    return person.withHeader("Cookie", person.headers().get("Cookie") + "; " + cookieOf(reply));
  }

  private static String cookieOf(HttpReply reply) {
    return reply.header("Set-Cookie").split(";")[0];
  }

  private static List<HttpReply> twiceAtOnce(Supplier<HttpReply> post) {
    return Stream.generate(
            () -> CompletableFuture.supplyAsync(post, work -> new Thread(work).start()))
        .limit(2)
        .toList()
        .stream()
        .map(CompletableFuture::join)
        .toList();
  }
}
