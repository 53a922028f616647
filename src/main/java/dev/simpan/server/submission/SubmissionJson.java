package dev.simpan.server.submission;

import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.GroupResult;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.text.UiLanguage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A submission in the API. The verdict and its figures are null until there is one. */
public record SubmissionJson(
    long id,
    String problem,
    int revision,
    String language,
    String status,
    int testsDone,
    @Nullable Verdict verdict,
    @Nullable Integer timeMs,
    @Nullable Long memoryKiB,
    String message,
    List<TestResult.Shown> tests,
    @Nullable Double score,
    @Nullable Double maxScore,
    List<GroupResult.Shown> groups,
    Instant receivedAt) {

  /** A submission in a list. */
  public record Summary(
      long id,
      String problem,
      int revision,
      String language,
      String status,
      @Nullable Verdict verdict,
      @Nullable Integer timeMs,
      @Nullable Long memoryKiB,
      String user,
      Instant createdAt,
      @Nullable Double score,
      @Nullable Double maxScore) {
    static Summary of(SubmissionLists.Item item) {
      Optional<Score> score =
          Optional.ofNullable(item.score())
              .or(() -> Optional.ofNullable(item.verdict()).map(Score::ofPassFail));
      return new Summary(
          item.id(),
          item.slug(),
          item.revision(),
          item.language().id(),
          item.status().name().toLowerCase(Locale.ROOT),
          item.verdict(),
          item.timeMs(),
          item.memoryKiB(),
          item.author(),
          item.createdAt(),
          score.map(Score::points).orElse(null),
          score.map(Score::max).map(Score::bound).orElse(null));
    }
  }

  static SubmissionJson of(SubmissionReport report, UiLanguage uiLanguage) {
    var outcome = Optional.ofNullable(report.outcome());
    List<TestResult.Shown> tests = outcome.map(SubmissionReport.Outcome::tests).orElse(List.of());
    Optional<Score> score = outcome.map(SubmissionReport.Outcome::points);
    return new SubmissionJson(
        report.id(),
        report.slug(),
        report.revision(),
        report.source().language().id(),
        report.status().name().toLowerCase(Locale.ROOT),
        report.done() ? tests.size() : report.testsDone(),
        outcome.map(SubmissionReport.Outcome::verdict).orElse(null),
        outcome.map(SubmissionReport.Outcome::timeMs).orElse(null),
        outcome.map(SubmissionReport.Outcome::memoryKiB).orElse(null),
        outcome.map(found -> message(found, report.evidence(), uiLanguage)).orElse(""),
        tests,
        score.map(Score::points).orElse(null),
        score.map(Score::max).map(Score::bound).orElse(null),
        score.map(Score::shownGroups).orElse(List.of()),
        report.createdAt());
  }

  private static String message(
      SubmissionReport.Outcome outcome,
      SubmissionReport.@Nullable Evidence evidence,
      UiLanguage uiLanguage) {
    var messages = new ArrayList<>(outcome.notes());
    if (evidence != null) {
      Optional.ofNullable(evidence.failure().difference())
          .ifPresent(difference -> messages.add(difference.message()));
      messages.addAll(evidence.failure().details());
    }
    return Stream.concat(
            messages.stream().map(uiLanguage::say), Stream.of(outcome.compilerOutput()))
        .collect(Collectors.joining("\n"))
        .strip();
  }
}
