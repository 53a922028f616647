package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.access.FeedbackPolicy;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.database.Sql;
import dev.simpan.server.stored.StoredExplanation;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads explanations. The templates of earlier features reach it by its name. */
@Named
@Singleton
@Transactional
public class Explanations {
  private final SearchPolicy policy;
  private final Sql sql;
  private final SubmissionAccess access;
  private final RevisionContents contents;

  Explanations(SearchPolicy policy, Sql sql, SubmissionAccess access, RevisionContents contents) {
    this.policy = policy;
    this.sql = sql;
    this.access = access;
    this.contents = contents;
  }

  private record SearchState(SearchStatus status, @Nullable Explanation explanation) {
    static SearchState of(SearchStatus status) {
      return new SearchState(status, null);
    }
  }

  public ExplanationReport shownTo(Viewer viewer, long submissionId) {
    FeedbackPolicy feedback = access.toSubmission(viewer, submissionId);
    var submission = Submission.get(submissionId);
    Verdict verdict =
        submission.status == Submission.Status.DONE ? submission.strictVerdict() : null;
    SearchState state =
        feedback
            .knownRevision()
            .filter(revisionId -> feedback.explanations())
            .flatMap(revisionId -> policy.basis(contents.of(revisionId)))
            .map(basis -> state(feedback, submissionId, verdict, basis))
            .orElse(SearchState.of(SearchStatus.OFF));
    String slug = ProblemEntity.get(submission.problemId).slug;
    return new ExplanationReport(submissionId, slug, verdict, state.status(), state.explanation());
  }

  /** The counterexample's input, or the empty string. */
  public String failingInput(Viewer viewer, long submissionId) {
    Counterexample found = shownTo(viewer, submissionId).counterexample();
    return found == null ? "" : found.input();
  }

  /** How much {@link #shownTo} may have to read. */
  long storedBytes(long submissionId) {
    return sql.number(
        "select coalesce(max(octet_length(details)), 0) from explanation where submission_id = ?",
        submissionId);
  }

  private SearchState state(
      FeedbackPolicy feedback, long submissionId, @Nullable Verdict verdict, String basis) {
    if (verdict == null) {
      return SearchState.of(SearchStatus.SEARCHING);
    }
    if (Explainer.explains(verdict)) {
      return stored(submissionId, verdict, basis).orElse(SearchState.of(SearchStatus.OFF));
    }
    // An accepted program stays right for its author until an admin publishes a test against it.
    return stored(submissionId, verdict, basis)
        .filter(search -> feedback.hiddenTests() && search.status() == SearchStatus.FOUND)
        .orElse(SearchState.of(SearchStatus.NONE));
  }

  private Optional<SearchState> stored(long submissionId, Verdict verdict, String basis) {
    return sql.first(
        "select status, details from explanation where (submission_id, verdict, basis) = (?, ?, ?)",
        row -> {
          String details = row.getString("details");
          return new SearchState(
              SearchStatus.valueOf(row.getString("status")),
              details == null ? null : StoredExplanation.FORMAT.read(details));
        },
        submissionId,
        verdict.name(),
        basis);
  }
}
