package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebIT {
  private final TestServer server = TestServer.shared();
  private final Client visitor = Client.visitor(server);

  @ParameterizedTest
  @CsvSource({
    "Origin, http://other.example",
    "Origin, null",
    "Origin, http://127.0.0.1:1",
    "Sec-Fetch-Site, cross-site",
    "Sec-Fetch-Site, same-site"
  })
  void aPostFromAnotherSiteIsRefused(String header, String value) {
    var learner = Client.newLearner(server);
    var form = new Multipart().field("code", Doubling.RIGHT);
    learner.withHeader(header, value).post("/problems/battlefield", form).expect(403);
    assertThat(learner.get("/api/v1/submissions").json().path("items")).isEmpty();
  }

  @Test
  void aPostFromThisSiteIsTakenDirectlyAndBehindAProxy() {
    visitor.withHeader("Origin", server.url("")).post("/signout").expect(303);
    var proxied = visitor.withHeader("Origin", "https://judge.example");
    proxied.withHeader("X-Forwarded-Host", "judge.example").post("/signout").expect(303);
    proxied.withHeader("Sec-Fetch-Site", "same-origin").post("/signout").expect(303);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ko-KR,ko;q=0.9,en;q=0.8 | ko",
        "fr,en;q=0.5,ko;q=0.4 | en",
        "fr | en",
        ";;q=x | en"
      })
  void pagesFollowTheBrowsersLanguage(String accepted, String language) {
    assertThat(visitor.withHeader("Accept-Language", accepted).get("/").expect(200).text())
        .contains("<html lang=\"" + language + "\">");
  }

  @Test
  void aPickedLanguageWinsOverTheBrowsers() {
    String cookie =
        visitor.get("/language/ko?next=/").expect(303).header("Set-Cookie").split(";")[0];
    var picked = visitor.withHeader("Cookie", cookie).withHeader("Accept-Language", "en");
    assertThat(picked.get("/problems/battlefield").text()).contains("예제 입력 1");
  }

  @Test
  void errorsAreProblemsInTheApiAndPagesElsewhere() {
    assertThat(visitor.get("/api/v1/nothing").problem(404)).isNotBlank();
    assertThat(visitor.get("/api/v1/problems/no%00such").problem(404)).contains("no problem");
    visitor.get("/api/v1/users").problem(405);
    visitor.send("POST", "/api/v1/users", "text/plain", BodyPublishers.ofString("x")).problem(415);
    assertThat(visitor.get("/problems/%3Cb%3E").expect(404).text())
        .contains("&lt;b&gt;", "Go to the problems");
  }

  @Test
  void anOversizedBodyIsRefusedWithOrWithoutALength() {
    byte[] body = ("{\"username\": \"" + "a".repeat(1_100_000) + "\"}").getBytes(UTF_8);
    visitor
        .send("POST", "/api/v1/users", "application/json", BodyPublishers.ofByteArray(body))
        .problem(413);
    var chunked = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
    visitor.send("POST", "/api/v1/users", "application/json", chunked).problem(413);
    visitor.send("POST", "/signin", "application/x-www-form-urlencoded", chunked).expect(413);
  }

  @Test
  void pagesForbidInlineScripts() {
    assertThat(visitor.get("/").header("Content-Security-Policy"))
        .contains("default-src 'self'")
        .doesNotContain("unsafe");
  }

  @Test
  void theApiIsDescribed() {
    assertThat(visitor.get("/q/openapi?format=json").expect(200).json().path("paths").fieldNames())
        .toIterable()
        .contains("/api/v1/submissions/{id}")
        .allMatch(path -> path.startsWith("/api/v1/"));
  }
}
