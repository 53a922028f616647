package dev.simpan.server.authoring;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.change.ExampleVerdict;
import dev.simpan.server.publishing.VerdictChanges;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A revision in the API. */
public record RevisionJson(
    int revision,
    String status,
    boolean current,
    List<TestEntry> tests,
    List<FaultEntry> errors,
    List<FaultEntry> warnings,
    Iterable<ChangedVerdict> changes,
    List<ExampleVerdict> examples) {

  public record TestEntry(String name, boolean sample) {}

  /** The file is empty, and the line null, where the fault lies in no one file or line. */
  public record FaultEntry(String file, @Nullable Integer line, String message) {}

  public record ChangedVerdict(
      long submission,
      Verdict from,
      Verdict to,
      String test,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double fromScore,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double toScore) {}

  static RevisionJson of(RevisionReport report, VerdictChanges changes, UiLanguage uiLanguage) {
    return new RevisionJson(
        report.number(),
        report.status().name().toLowerCase(Locale.ROOT),
        report.current(),
        report.tests().stream().map(test -> new TestEntry(test.name(), test.sample())).toList(),
        faults(report.findings().errors(), uiLanguage),
        faults(report.findings().warnings(), uiLanguage),
        changes.all(
            report.id(),
            c ->
                new ChangedVerdict(
                    c.submission(), c.from(), c.to(), c.testName(), c.fromScore(), c.toScore())),
        report.examples());
  }

  private static List<FaultEntry> faults(List<Fault> faults, UiLanguage uiLanguage) {
    return faults.stream()
        .map(
            f ->
                new FaultEntry(
                    f.file(), f.line() == 0 ? null : f.line(), uiLanguage.say(f.message())))
        .toList();
  }
}
