package dev.simpan.server.explanation;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.Blobs;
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
  private static final int SHOWN_INPUT_BYTES = 64 * 1024;

  /** For a program that was tried on a draft, and so is no submission. */
  public static ExplanationReport ofTrial(String slug, Verdict verdict, Explanation explanation) {
    return new ExplanationReport(0, slug, verdict, SearchStatus.of(explanation), explanation);
  }

  /** Where its input is downloaded. Null for a trial. */
  public @Nullable String inputUrl() {
    return submissionId == 0 ? null : "/submissions/" + submissionId + "/explanation/input";
  }

  public boolean ended() {
    return status != SearchStatus.SEARCHING;
  }

  /** Whether a page has anything to say. */
  public boolean shown() {
    return status == SearchStatus.FOUND
        || (status != SearchStatus.OFF && verdict != null && Explainer.explains(verdict));
  }

  public Message summary() {
    if (explanation != null && status != SearchStatus.TOO_LARGE) {
      return accepted() ? Message.of("explanation.found-accepted") : explanation.summary();
    }
    return Message.of(
        switch (status) {
          case SEARCHING -> verdict == null ? "explanation.being-judged" : "explain.searching";
          case OFF -> "explanation.off";
          case FAILED -> "explanation.failed";
          case TOO_LARGE -> "explanation.too-large";
          case FOUND, NONE -> "explanation.nothing-to-explain";
        });
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  /** Null also where only its start was kept. */
  public @Nullable Counterexample counterexample() {
    return status == SearchStatus.TOO_LARGE ? null : finding();
  }

  /** For its verdict, notes and mistake. Its texts may be only their start. */
  public @Nullable Counterexample finding() {
    return explanation == null ? null : explanation.counterexample();
  }

  public Growth growth() {
    return explanation == null ? Growth.NONE : explanation.growth();
  }

  /** Null if no times were measured. */
  public @Nullable GrowthPlot plot() {
    return growth().points().isEmpty() ? null : new GrowthPlot(growth());
  }

  /** The start of the counterexample's input. */
  public Blobs.Excerpt input() {
    String whole = requireNonNull(finding()).input();
    String start = SafeText.of(whole, SHOWN_INPUT_BYTES);
    return new Blobs.Excerpt(start, status == SearchStatus.TOO_LARGE || !start.equals(whole));
  }

  /** Whether {@link #sides} leaves anything out. */
  public boolean sidesCut() {
    return window().cut();
  }

  /** The counterexample's outputs, around their first difference if they are long. */
  public SideBySide sides() {
    OutputWindow window = window();
    return SideBySide.of(window.expected(), window.actual());
  }

  private OutputWindow window() {
    Counterexample found = requireNonNull(counterexample());
    return OutputWindow.around(found.expected(), found.actual());
  }
}
