package dev.simpan.core.sandbox;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the named test classes of this package without Maven, for {@link OtherHostsTest}. */
final class Suite {
  static final String PASSED = "the suite passed";

  private Suite() {}

  public static void main(String[] classes) {
    System.out.println(
        "accounting " + TestSandbox.get().report().accounting() + ", root " + Host.isRoot());
    var request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(
                Arrays.stream(classes)
                    .map(
                        name ->
                            DiscoverySelectors.selectClass(
                                Suite.class.getPackageName() + "." + name))
                    .toList())
            .filters(EngineFilter.includeEngines("junit-jupiter"), TagFilter.excludeTags("full"));
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create().execute(request.build(), listener);

    var summary = listener.getSummary();
    var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    summary.printFailuresTo(out, 8);
    boolean passed = summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0;
    out.println(
        summary.getTestsSucceededCount() + " tests succeeded; " + (passed ? PASSED : "failed"));
    System.exit(passed ? 0 : 1);
  }
}
