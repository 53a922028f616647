package dev.simpan.server.editor.jobs;

import dev.simpan.core.judge.Judgement;
import dev.simpan.server.explanation.ExplanationReport;
import dev.simpan.server.stored.StoredExplanation;
import dev.simpan.server.stored.StoredJudgement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program fared on a working copy.
 *
 * @param explanation null while it is searched for, and where there is nothing to explain
 */
public record StoredAttempt(StoredJudgement judged, @Nullable StoredExplanation explanation) {
  public Judgement restoreJudgement() {
    return judged.restore(List::of);
  }

  public @Nullable ExplanationReport report(String slug) {
    return explanation == null
        ? null
        : ExplanationReport.ofTrial(
            slug, restoreJudgement().strictVerdict(), explanation.restore());
  }
}
