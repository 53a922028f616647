package dev.simpan.cli.terminal;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.GroupResult;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.compare.LineExcerpt;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints a judgement. As on the pages, only a sample's details are shown. */
public final class JudgementPrinter {
  private static final int ERROR_OUTPUT_BYTES = 2000;

  /** A submission as the API gives it. Without a server it has no id and no revision. */
  record Json(
      @Nullable Long id,
      String problem,
      @Nullable Integer revision,
      String status,
      Verdict verdict,
      int timeMs,
      long memoryKiB,
      String message,
      List<TestResult.Shown> tests,
      double score,
      @Nullable Double maxScore,
      List<GroupResult.Shown> groups,
      ExplanationPrinter.@Nullable Json explanation) {}

  private final Terminal out;
  private final Problem problem;

  public JudgementPrinter(Terminal out, Problem problem) {
    this.out = out;
    this.problem = problem;
  }

  public void test(TestResult result) {
    out.print(line(result.shown(), problem.tests().size()));
  }

  public static String line(TestResult.Shown result, int testCount) {
    return "%4d/%d  %-3s %6d ms %9d KiB%s"
        .formatted(
            result.number(),
            testCount,
            result.verdict(),
            result.timeMs(),
            result.memoryKiB(),
            result.shared() ? "  (shared JVM)" : "");
  }

  public static String headline(Verdict verdict, UiLanguage uiLanguage) {
    return verdict
        + ": "
        + uiLanguage.say("judge.verdict-" + verdict.name().toLowerCase(Locale.ROOT));
  }

  public static void score(Score score, Terminal out) {
    out.say("score.total", score.text());
    for (GroupResult group : score.groups()) {
      if (!group.whole()) {
        out.print(
            "  %-3s %13s  %s"
                .formatted(Objects.toString(group.verdict(), "-"), group.text(), group.name()));
      }
    }
  }

  public void verdict(Judgement judgement) {
    var verdict = judgement.verdict();
    out.print(headline(verdict, out.uiLanguage()));
    Optional.ofNullable(judgement.score()).ifPresent(score -> score(score, out));
    explanation(judgement).forEach(out::print);
    TestFailure failure = judgement.failure();
    if (failure != null && failure.sample()) {
      Difference difference = failure.difference();
      if (difference != null) {
        excerpt("judge.expected", difference.expected());
        excerpt("judge.actual", difference.actual());
      }
      if (problem.definition().isInteractive()) {
        out.say("judge.dialogue");
        out.print(SafeText.of(failure.output().strip(), ERROR_OUTPUT_BYTES));
      }
      if (verdict == Verdict.RE && !failure.errorOutput().isBlank()) {
        out.print(SafeText.of(failure.errorOutput().strip(), ERROR_OUTPUT_BYTES));
      }
    }
  }

  /** In ASCII, which reads the same whatever the terminal's encoding. */
  public void json(String problemName, Judgement judgement, Optional<Explanation> explanation)
      throws IOException {
    var json =
        new Json(
            /* id= */ null,
            problemName,
            /* revision= */ null,
            "done",
            judgement.verdict(),
            judgement.timeMs(),
            judgement.memoryKiB(),
            String.join("\n", explanation(judgement)),
            judgement.tests().stream().map(TestResult::shown).toList(),
            judgement.points().points(),
            Score.bound(judgement.points().max()),
            judgement.points().shownGroups(),
            explanation
                .map(found -> ExplanationPrinter.Json.of(found, out.uiLanguage()))
                .orElse(null));
    var mapper = JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    out.print(mapper.writeValueAsString(json));
  }

  private List<String> explanation(Judgement judgement) {
    var messages = new ArrayList<>(judgement.notes());
    TestFailure failure = judgement.failure();
    if (failure != null && (failure.sample() || judgement.verdict() == Verdict.JE)) {
      Difference difference = failure.difference();
      if (difference != null) {
        messages.add(difference.message());
      }
      messages.addAll(failure.details());
    }
    var lines = new ArrayList<>(messages.stream().map(out.uiLanguage()::say).toList());
    if (!judgement.compilerOutput().isBlank()) {
      lines.add(judgement.compilerOutput().stripTrailing());
    }
    return lines;
  }

  private void excerpt(String titleKey, LineExcerpt excerpt) {
    out.say(titleKey);
    int number = excerpt.firstLine();
    for (String line : excerpt.linesBefore()) {
      out.print("  %4d | %s".formatted(number++, line));
    }
    out.print("> %4d | %s".formatted(number++, excerpt.text()));
    out.print("       | " + excerpt.head().replaceAll("[^\\t]", " ") + "^");
    for (String line : excerpt.linesAfter()) {
      out.print("  %4d | %s".formatted(number++, line));
    }
  }
}
