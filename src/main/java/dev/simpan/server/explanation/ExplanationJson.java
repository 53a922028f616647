package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.UiLanguage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An explanation in the API. All but {@code status} and {@code message} is null or empty until one
 * is found. Of one that is too long to keep, the mistake and its line are still given.
 *
 * @param verdict on this input, which can differ from the submission's
 */
public record ExplanationJson(
    String status,
    String message,
    @Nullable String input,
    @Nullable String expected,
    @Nullable String actual,
    @Nullable Verdict verdict,
    @Nullable Hint mistake,
    @Nullable Integer line,
    List<Timing> growth) {

  public record Hint(String id, String hint) {}

  public record Timing(long inputBytes, int timeMs) {}

  static ExplanationJson of(ExplanationReport report, UiLanguage uiLanguage) {
    SearchStatus shown =
        switch (report.status()) {
          case FAILED, TOO_LARGE -> SearchStatus.NONE;
          default -> report.status();
        };
    Optional<Counterexample> whole = Optional.ofNullable(report.counterexample());
    Optional<Counterexample> found = Optional.ofNullable(report.finding());
    var said = new ArrayList<>(List.of(report.summary()));
    found.ifPresent(finding -> said.addAll(finding.notes()));
    report.growth().reading().ifPresent(said::add);
    return new ExplanationJson(
        shown.name().toLowerCase(Locale.ROOT),
        said.stream().map(uiLanguage::say).collect(Collectors.joining("\n")),
        whole.map(Counterexample::input).orElse(null),
        whole.map(Counterexample::expected).orElse(null),
        whole.map(Counterexample::actual).orElse(null),
        whole.map(Counterexample::verdict).orElse(null),
        found
            .map(Counterexample::mistake)
            .map(named -> new Hint(named.id(), uiLanguage.say(named.hint())))
            .orElse(null),
        found.map(Counterexample::line).filter(line -> line > 0).orElse(null),
        report.growth().points().stream()
            .map(point -> new Timing(point.inputBytes(), point.timeMs()))
            .toList());
  }
}
