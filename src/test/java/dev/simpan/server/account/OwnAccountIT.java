package dev.simpan.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.TestServer;
import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OwnAccountIT {
  private static final String NEW_PASSWORD = "새로 정한 비밀번호";

  private final TestServer server = TestServer.shared();
  private final Client visitor = Client.visitor(server);
  private final Client learner = Client.newLearner(server);

  @Test
  void aNewPasswordEndsEverySignInButTheOneThatChangedIt() {
    var changed = changePassword(Client.PASSWORD, NEW_PASSWORD, NEW_PASSWORD).expect(303);

    String cookie = changed.header("Set-Cookie").split(";")[0];
    visitor.withHeader("Cookie", cookie).get("/account").expect(200);
    assertSignedOut(learner);
    visitor
        .postJson("/api/v1/tokens", Client.credentials(learner.name(), Client.PASSWORD))
        .problem(401);
    Client.signIn(server, learner.name(), NEW_PASSWORD);
  }

  @Test
  void aRefusedChangeLeavesThePassword() {
    assertThat(changePassword("a wrong one", NEW_PASSWORD, NEW_PASSWORD).expect(400).text())
        .contains("current password is wrong");
    assertThat(changePassword(Client.PASSWORD, NEW_PASSWORD, "another").expect(400).text())
        .contains("differ");
    assertThat(changePassword(Client.PASSWORD, "short", "short").expect(400).text())
        .contains("8 to 200");

    Client.signIn(server, learner.name(), Client.PASSWORD);
  }

  @Test
  void signingOutEverywhereLeavesOtherPeopleSignedIn() {
    var elsewhere = Client.signIn(server, learner.name(), Client.PASSWORD);
    var other = Client.newLearner(server);

    learner.post("/signout/everywhere").expect(303);

    assertSignedOut(learner);
    assertSignedOut(elsewhere);
    other.get("/account").expect(200);
  }

  @Test
  void aTokenSurvivesAReloadAndOnlyItsOwnerRevokesIt() {
    String address =
        learner.postForm("/account/tokens", Map.of("name", "<i>채점")).expect(303).header("Location");
    String page = learner.get(address).expect(200).text();
    String secret = found("<samp>(\\w+)</samp>", page);
    String revoke = found("action=\"(/account/tokens/\\d+/revoke)\"", page);
    var script = visitor.withHeader("Authorization", "Bearer " + secret);
    assertThat(learner.get("/account").text()).contains("&lt;i&gt;채점").doesNotContain(secret);
    assertThat(learner.get(address).text()).contains(secret);
    assertThat(Client.signIn(server, learner.name(), Client.PASSWORD).get(address).text())
        .doesNotContain(secret);
    assertThat(learner.postForm("/account/tokens", Map.of("name", "n".repeat(61))).text())
        .contains("n".repeat(61));

    Client.newLearner(server).post(revoke);
    script.get("/api/v1/me").expect(200);
    learner.post(revoke).expect(303);

    script.get("/api/v1/me").problem(401);
    learner.get("/api/v1/me").expect(200);
  }

  @Test
  void aDisplayNameIsTidiedAndStaysText() {
    String typed = Normalizer.normalize(" <b>김\0 민준\u202E\n", Normalizer.Form.NFD);

    learner.postForm("/account/name", Map.of("displayName", typed)).expect(303);
    learner.postForm("/account/name", Map.of("displayName", "가".repeat(61))).expect(400);

    assertThat(learner.get("/api/v1/me").json().path("displayName").asText()).isEqualTo("<b>김 민준");
    assertThat(learner.get("/").text()).contains("&lt;b&gt;김 민준");
  }

  private HttpReply changePassword(String current, String password, String repeated) {
    return learner.postForm(
        "/account/password",
        Map.of("current", current, "password", password, "repeated", repeated));
  }

  private static void assertSignedOut(Client client) {
    assertThat(client.get("/account").header("Location")).startsWith("/signin");
    client.get("/api/v1/me").problem(401);
  }

  private static String found(String pattern, String page) {
    return Pattern.compile(pattern).matcher(page).results().findFirst().orElseThrow().group(1);
  }
}
