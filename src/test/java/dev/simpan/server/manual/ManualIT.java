package dev.simpan.server.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.server.Browser;
import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ManualIT {
  @Test
  void theDescriptionIsServedAsItIsWritten() throws IOException {
    var written = new YAMLMapper().readTree(getClass().getResource("/META-INF/openapi.yaml"));

    var served = Client.visitor(TestServer.shared()).get("/q/openapi?format=json").expect(200);

    assertThat(served.json().path("paths")).isEqualTo(written.path("paths"));
    assertThat(served.json().path("components")).isEqualTo(written.path("components"));
  }

  @Test
  @Tag("full")
  void aVisitorBrowsesFromARouteToItsFields() {
    try (var browser = new Browser(TestServer.shared(), "en")) {
      browser.open("/");
      browser.click("nav a[href='/api-docs']");
      browser.awaitText("pre", "login " + TestServer.shared().url(""));
      browser.awaitText("main", "SIMPAN_TOKEN");
      browser.look("api");

      browser.click("#submit summary");
      browser.awaitText("#submit", "At most 256 KiB");
      browser.awaitText("#submit", "java | cpp | c | python");
      browser.click("#getSubmission summary");
      browser.look("api-route");
      browser.click("#getSubmission a[href='#shape-Submission']");
      browser.awaitText(":target", "CE | JE | null");
      browser.look("api-objects");

      assertThat(browser.consoleErrors()).isEmpty();
    }
  }
}
