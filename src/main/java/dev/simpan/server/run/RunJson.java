package dev.simpan.server.run;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Trial;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Tongue;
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

  static RunJson of(RunReport report, Tongue tongue) {
    var result = Optional.ofNullable(report.outcome()).map(RunOutcome::deciding);
    Optional<Trial> trial = result.map(RunOutcome.Case::trial);
    return new RunJson(
        report.id(),
        report.slug(),
        report.status().name().toLowerCase(Locale.ROOT),
        result.map(RunOutcome.Case::verdict).orElse(null),
        trial.map(Trial::output).orElse(null),
        trial.map(Trial::errorOutput).orElse(null),
        result.map(RunOutcome.Case::expected).orElse(null),
        trial.map(Trial::judgement).map(Judgement::timeMs).orElse(null),
        trial.map(Trial::judgement).map(Judgement::memoryKiB).orElse(null),
        result.map(found -> message(found, tongue)).orElse(""));
  }

  private static String message(RunOutcome.Case result, Tongue tongue) {
    var said = Stream.concat(result.remarksForLearner().stream(), result.notes().stream());
    String compilerOutput = result.trial().judgement().compilerOutput();
    return Stream.concat(said.map(tongue::say), Stream.of(compilerOutput))
        .collect(Collectors.joining("\n"))
        .strip();
  }
}
