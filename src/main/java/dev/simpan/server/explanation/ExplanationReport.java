package dev.simpan.server.explanation;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission's explanation as one viewer may see it.
 *
 * @param verdict the submission's, or null while it is being judged
 * @param explanation set once a search has run to its end
 */
public record ExplanationReport(
    long submissionId,
    String slug,
    @Nullable Verdict verdict,
    SearchStatus status,
    @Nullable Explanation explanation) {
  private static final int SHOWN_ROWS = 200;
  private static final int ROWS_OF_CONTEXT = 20;

  public boolean ended() {
    return status != SearchStatus.SEARCHING;
  }

  /** Whether a page has anything to say. */
  public boolean shown() {
    return status == SearchStatus.FOUND
        || (status != SearchStatus.OFF && verdict != null && Explainer.explains(verdict));
  }

  public Message summary() {
    if (explanation != null) {
      return accepted() ? Message.of("explanation.found-accepted") : explanation.summary();
    }
    return Message.of(
        switch (status) {
          case SEARCHING -> verdict == null ? "explanation.being-judged" : "explain.searching";
          case OFF -> "explanation.off";
          case FAILED -> "explanation.failed";
          case FOUND, NONE -> "explanation.nothing-to-explain";
        });
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  public @Nullable Counterexample counterexample() {
    return explanation == null ? null : explanation.counterexample();
  }

  /** Whether {@link #sides} leaves lines out. */
  public boolean sidesCut() {
    Counterexample found = requireNonNull(counterexample());
    return Math.max(found.expected().lines().count(), found.actual().lines().count()) > SHOWN_ROWS;
  }

  /** The counterexample's outputs, around their first difference if they are long. */
  public SideBySide sides() {
    Counterexample found = requireNonNull(counterexample());
    List<SideBySide.Row> rows = SideBySide.of(found.expected(), found.actual()).rows();
    int equal = (int) rows.stream().takeWhile(row -> !row.differs()).count();
    int from = Math.max(0, Math.min(equal - ROWS_OF_CONTEXT, rows.size() - SHOWN_ROWS));
    return new SideBySide(rows.subList(from, Math.min(rows.size(), from + SHOWN_ROWS)));
  }
}
