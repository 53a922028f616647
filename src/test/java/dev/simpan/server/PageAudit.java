package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.openqa.selenium.JavascriptExecutor;

/** Checks the page that a browser shows: it is accessible, fits the screen, and is all our own. */
record PageAudit(JavascriptExecutor page) {
  private static final String AXE = axeScript();

  private static final String SERIOUS_FAULTS =
      """
      const options = {preload: false, resultTypes: ['violations']};
      return axe.run(document, options).then(results => results.violations
          .filter(fault => ['serious', 'critical'].includes(fault.impact))
          .flatMap(fault => fault.nodes.map(
              node => `${fault.id} at ${node.target}: ${node.failureSummary}`)));
      """;

  private static final String FOREIGN_REQUESTS =
      """
      return performance.getEntriesByType('resource').map(entry => entry.name)
          .filter(url => new URL(url).origin !== location.origin);
      """;

  private static final String WIDTH_PAST_THE_SCREEN =
      "return document.documentElement.scrollWidth - document.documentElement.clientWidth";

  void check(String name) {
    if (page.executeScript("return typeof axe").equals("undefined")) {
      page.executeScript(AXE);
    }
    assertThat((List<?>) page.executeScript(SERIOUS_FAULTS))
        .as("%s: what axe-core finds serious", name)
        .isEmpty();
    assertThat((List<?>) page.executeScript(FOREIGN_REQUESTS))
        .as("%s: requests to another host", name)
        .isEmpty();
    assertThat(page.executeScript(WIDTH_PAST_THE_SCREEN))
        .as("%s: pixels to scroll sideways", name)
        .isEqualTo(0L);
  }

  private static String axeScript() {
    try (var script = PageAudit.class.getResourceAsStream("/axe.min.js")) {
      return new String(script.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
