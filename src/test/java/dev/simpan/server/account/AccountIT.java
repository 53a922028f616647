package dev.simpan.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.TestServer;
import java.net.http.HttpRequest.BodyPublishers;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccountIT {
  private final TestServer server = TestServer.shared();
  private final Client visitor = Client.visitor(server);

  @Test
  void aNameIsTakenWhateverItsLetterCase() {
    String name = Client.unique("Kim");
    signUp(name, Client.PASSWORD).expect(201);
    assertThat(signUp(name.toUpperCase(Locale.ROOT), Client.PASSWORD).problem(409))
        .contains("taken");
  }

  @Test
  void koreanNamesAndPasswordsWorkComposedOrDecomposed() {
    String name = Client.unique("학생");
    signUp(name, "아주 긴 비밀번호입니다").expect(201);
    var client =
        Client.signIn(
            server,
            Normalizer.normalize(name, Normalizer.Form.NFD),
            Normalizer.normalize("아주 긴 비밀번호입니다", Normalizer.Form.NFD));
    assertThat(client.get("/").text()).contains(name);
  }

  @Test
  void everyLetterOfALongPasswordCounts() {
    String name = Client.unique("long");
    signUp(name, "가".repeat(40) + "1").expect(201);
    visitor.postJson("/api/v1/tokens", Client.credentials(name, "가".repeat(40) + "2")).problem(401);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a", "two words", "<b>x</b>", "nul\0name", "=1+1"})
  void aBadNameIsRefusedWithTheRule(String name) {
    assertThat(signUp(name, Client.PASSWORD).problem(400)).contains("2 to 40");
    visitor.postJson("/api/v1/tokens", Client.credentials(name, Client.PASSWORD)).problem(401);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{", "[]", "{}", "{\"username\": {\"a\": 1}}"})
  void aMalformedBodyIsAClientError(String body) {
    var reply =
        visitor.send("POST", "/api/v1/users", "application/json", BodyPublishers.ofString(body));
    assertThat(reply.problem(400)).isNotBlank();
  }

  @Test
  void neitherPasswordsNorTokensAreStoredAsTheyAre() {
    var learner = Client.newLearner(server);
    String stored =
        String.join(
            "\n",
            server.query("select a::text from account a union all select t::text from token t"));
    assertThat(stored)
        .contains(learner.name(), "$2a$")
        .doesNotContain(Client.PASSWORD)
        .doesNotContain(learner.headers().get("Authorization").split(" ")[1])
        .doesNotContain(learner.headers().get("Cookie").split("=")[1]);
  }

  @Test
  void signingOutEndsTheSignInOnTheServer() {
    var learner = Client.newLearner(server);
    learner.get("/submissions").expect(200);
    learner.post("/signout").expect(303);
    assertThat(learner.get("/submissions").expect(303).header("Location"))
        .isEqualTo("/signin?next=%2Fsubmissions");
  }

  @Test
  void aCookieDoesNotOpenTheApi() {
    var cookie = Client.newLearner(server).headers().get("Cookie");
    visitor.withHeader("Cookie", cookie).get("/api/v1/submissions").problem(401);
  }

  @Test
  void aRefusedFormKeepsTheNameAsText() {
    var page = visitor.postForm("/signup", Client.credentials("\"><script>김", "short")).expect(400);
    assertThat(page.text()).contains("value=\"&quot;&gt;&lt;script&gt;김\"");
  }

  @ParameterizedTest
  @CsvSource({
    "/problems/battlefield, /problems/battlefield",
    "/signup?next=%2Fsubmissions, /submissions",
    "/signin, /",
    "/signin?next=%2F%2Fother.example, /",
    "//other.example, /",
    "/\\other.example, /",
    "https://other.example, /"
  })
  void signingInLeadsOnlyToThisSite(String next, String expected) {
    var form = Map.of("username", "admin", "password", TestServer.ADMIN_PASSWORD, "next", next);
    assertThat(visitor.postForm("/signin", form).header("Location")).isEqualTo(expected);
  }

  @Test
  void theCookieIsSecureOnlyBehindTls() {
    var form = Client.credentials("admin", TestServer.ADMIN_PASSWORD);
    assertThat(visitor.postForm("/signin", form).header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain("Secure");
    assertThat(
            visitor
                .withHeader("X-Forwarded-Proto", "https")
                .postForm("/signin", form)
                .header("Set-Cookie"))
        .contains("Secure");
  }

  private HttpReply signUp(String name, String password) {
    return visitor.postJson("/api/v1/users", Client.credentials(name, password));
  }
}
