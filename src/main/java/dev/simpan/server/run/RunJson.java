package dev.simpan.server.run;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.UiLanguage;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run in the API. The texts are cut at 64 KiB.
 *
 * @param verdict null until it is done, and for a normal end on an input that has no answer
 */
public record RunJson(
    long id,
    String problem,
    String status,
    @Nullable Verdict verdict,
    @Nullable String output,
    @Nullable String errorOutput,
    @Nullable String expected,
    @Nullable Integer timeMs,
    @Nullable Long memoryKiB,
    String message) {

  static RunJson of(RunReport report, UiLanguage uiLanguage) {
    var result = Optional.ofNullable(report.outcome()).map(RunOutcome::deciding);
    Optional<TrialRun> trial = result.map(RunOutcome.Case::trial);
    return new RunJson(
        report.id(),
        report.slug(),
        report.status().name().toLowerCase(Locale.ROOT),
        result.map(RunOutcome.Case::verdict).orElse(null),
        trial.map(TrialRun::output).orElse(null),
        trial.map(TrialRun::errorOutput).orElse(null),
        result.map(RunOutcome.Case::expected).orElse(null),
        trial.map(TrialRun::judgement).map(Judgement::timeMs).orElse(null),
        trial.map(TrialRun::judgement).map(Judgement::memoryKiB).orElse(null),
        result.map(found -> message(found, uiLanguage)).orElse(""));
  }

  private static String message(RunOutcome.Case result, UiLanguage uiLanguage) {
    var said = Stream.concat(result.remarksForLearner().stream(), result.notes().stream());
    String compilerOutput = result.trial().judgement().compilerOutput();
    return Stream.concat(said.map(uiLanguage::say), Stream.of(compilerOutput))
        .collect(Collectors.joining("\n"))
        .strip();
  }
}
