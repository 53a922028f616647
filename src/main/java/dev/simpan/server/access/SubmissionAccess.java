package dev.simpan.server.access;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Who may know of a submission or a run, and what they are told of it. */
@Singleton
public class SubmissionAccess {
  private final ProblemAccess problems;
  private final Sql sql;

  SubmissionAccess(ProblemAccess problems, Sql sql) {
    this.problems = problems;
    this.sql = sql;
  }

  /**
   * What the rules ask of a submission or a run.
   *
   * @param lastShownRevision what was published when its problem was hidden, if it is
   */
  record Work(
      long author,
      ProblemPolicy policy,
      long publishedRevision,
      Optional<Long> lastShownRevision) {}

  /** Refuses a viewer who may not know that the submission exists. */
  public FeedbackPolicy toSubmission(Viewer viewer, long id) {
    return find("submission work join problem on problem.id = problem_id", id)
        .flatMap(work -> feedback(viewer, work))
        .orElseThrow(() -> Refusal.notFound("submission.not-found", id));
  }

  /** Refuses a viewer who may not know that the run exists. */
  public FeedbackPolicy toRun(Viewer viewer, long id) {
    return find(
            "run work join revision on revision.id = revision_id join problem on problem.id = problem_id",
            id)
        .flatMap(work -> feedback(viewer, work))
        .orElseThrow(() -> Refusal.notFound("trial.not-found", id));
  }

  /** The accounts whose work the viewer may know of, for lists. Empty if that is everyone. */
  public Optional<List<Long>> authorsKnownTo(Viewer viewer) {
    return problems.mayManage(viewer) ? Optional.empty() : Optional.of(List.of(viewer.id()));
  }

  /** A condition on the table {@code account}: whether its work counts in reports on a class. */
  public static String countsAsLearner() {
    return "not account.admin";
  }

  Optional<FeedbackPolicy> feedback(Viewer viewer, Work work) {
    if (authorsKnownTo(viewer).filter(known -> !known.contains(work.author())).isPresent()) {
      return Optional.empty();
    }
    boolean staff = problems.mayManage(viewer);
    ProblemPolicy policy = work.policy();
    return Optional.of(
        new FeedbackPolicy(
            policy.explanations(),
            policy.answers() || staff,
            /* hiddenTests= */ staff,
            problems.maySee(viewer, policy)
                ? Optional.of(work.publishedRevision())
                : work.lastShownRevision()));
  }

  private Optional<Work> find(String tables, long id) {
    return sql.first(
        """
        select account_id, visible, explanations, answers, published_id, last_shown_id
        from %s where work.id = ?
        """
            .formatted(tables),
        row ->
            new Work(
                row.getLong("account_id"),
                ProblemPolicy.read(row),
                row.getLong("published_id"),
                Optional.ofNullable(row.getObject("last_shown_id", Long.class))),
        id);
  }
}
