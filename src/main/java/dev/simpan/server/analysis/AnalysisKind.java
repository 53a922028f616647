package dev.simpan.server.analysis;

import dev.simpan.core.explain.Readiness;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.stored.JsonFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One question about a problem that takes a box to answer.
 *
 * @param key equal for revisions on which it has the same answer
 */
record AnalysisKind<T>(TaskType task, Function<RevisionContent, String> key, JsonFormat<T> format) {
  static final AnalysisKind<SampleReplays.Played> SAMPLE_REPLAYS =
      new AnalysisKind<>(
          new TaskType("replay-samples", Lane.EXPLANATIONS, 10),
          content -> withExplainer(content.withTests(SampleReplays.samples(content))),
          StoredAnalyses.REPLAYS);

  static final AnalysisKind<CoverageSummary> RULE_COVERAGE =
      new AnalysisKind<>(
          new TaskType("play-wrong-rules", Lane.SURVEYS, 20),
          AnalysisKind::withExplainer,
          StoredAnalyses.COVERAGE);

  static final AnalysisKind<Readiness> READINESS =
      new AnalysisKind<>(
          new TaskType("try-explaining", Lane.EXPLANATIONS, 10),
          AnalysisKind::withExplainer,
          StoredAnalyses.READINESS);

  /** It is about one submission. */
  static final AnalysisKind<CatchMatrix.Verdicts> EVERY_TEST =
      new AnalysisKind<>(
          new TaskType("run-every-test", Lane.SURVEYS, 10),
          RevisionContent::gradingKey,
          StoredAnalyses.VERDICTS);

  static final List<AnalysisKind<?>> ALL =
      List.of(SAMPLE_REPLAYS, RULE_COVERAGE, READINESS, EVERY_TEST);

  String keyOf(RevisionContent content, @Nullable Long submissionId) {
    return key.apply(content) + (submissionId == null ? "" : "/" + submissionId);
  }

  private static String withExplainer(RevisionContent content) {
    return content.gradingKey() + "/" + content.keys().explainer();
  }
}
