package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.UiLanguage;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An explanation in the API. All but {@code status} and {@code message} is null until one is found.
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
    @Nullable Hint mistake) {

  public record Hint(String id, String hint) {}

  static ExplanationJson of(ExplanationReport report, UiLanguage uiLanguage) {
    SearchStatus shown =
        switch (report.status()) {
          case FAILED, TOO_LARGE -> SearchStatus.NONE;
          default -> report.status();
        };
    String status = shown.name().toLowerCase(Locale.ROOT);
    String summary = uiLanguage.say(report.summary());
    Counterexample found = report.counterexample();
    if (found == null) {
      return new ExplanationJson(status, summary, null, null, null, null, null);
    }
    NamedMistake mistake = found.mistake();
    return new ExplanationJson(
        status,
        Stream.concat(Stream.of(summary), found.notes().stream().map(uiLanguage::say))
            .collect(Collectors.joining("\n")),
        found.input(),
        found.expected(),
        found.actual(),
        found.verdict(),
        mistake == null ? null : new Hint(mistake.id(), uiLanguage.say(mistake.hint())));
  }
}
