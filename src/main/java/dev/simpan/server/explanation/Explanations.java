package dev.simpan.server.explanation;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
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
  private final Catalog catalog;
  private final Sql sql;

  Explanations(SearchPolicy policy, Catalog catalog, Sql sql) {
    this.policy = policy;
    this.catalog = catalog;
    this.sql = sql;
  }

  private record Progress(SearchStatus status, @Nullable Explanation explanation) {
    static Progress of(SearchStatus status) {
      return new Progress(status, null);
    }
  }

  public ExplanationReport shownTo(Viewer viewer, long submissionId) {
    var submission = Submission.seenBy(viewer, submissionId);
    Published problem = catalog.published(CatalogEntry.get(submission.problemId)).orElseThrow();
    Verdict verdict = submission.status == Submission.Status.DONE ? submission.verdict : null;
    Progress progress =
        policy
            .basis(problem.content())
            .map(basis -> progress(viewer, submissionId, verdict, basis))
            .orElse(Progress.of(SearchStatus.OFF));
    return new ExplanationReport(
        submissionId, problem.slug(), verdict, progress.status(), progress.explanation());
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

  private Progress progress(
      Viewer viewer, long submissionId, @Nullable Verdict verdict, String basis) {
    if (verdict == null) {
      return Progress.of(SearchStatus.SEARCHING);
    }
    if (Explainer.explains(verdict)) {
      return stored(submissionId, verdict, basis).orElse(Progress.of(SearchStatus.OFF));
    }
    // An accepted program stays right for its author until an admin publishes a test against it.
    return stored(submissionId, verdict, basis)
        .filter(search -> viewer.admin() && search.status() == SearchStatus.FOUND)
        .orElse(Progress.of(SearchStatus.NONE));
  }

  private Optional<Progress> stored(long submissionId, Verdict verdict, String basis) {
    return sql.first(
        "select status, details from explanation where (submission_id, verdict, basis) = (?, ?, ?)",
        row -> {
          String details = row.getString("details");
          return new Progress(
              SearchStatus.valueOf(row.getString("status")),
              details == null ? null : StoredJson.read(details, Explanation.class));
        },
        submissionId,
        verdict.name(),
        basis);
  }
}
