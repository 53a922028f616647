package dev.simpan.server.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.access.ProblemPolicy;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;

/** Changes what learners get of a problem. That holds at once, and makes no revision. */
@Singleton
@Transactional
public class ProblemPolicies {
  private final Catalog catalog;
  private final Event<PolicyChanged> changes;

  ProblemPolicies(Catalog catalog, Event<PolicyChanged> changes) {
    this.catalog = catalog;
    this.changes = changes;
  }

  public ProblemPolicy of(String slug) {
    return ProblemEntity.named(slug).policy();
  }

  public ProblemPolicy change(String slug, PolicyChange change) {
    ProblemEntity problem = ProblemEntity.named(slug).locked();
    ProblemPolicy before = problem.policy();
    problem.visible = requireNonNullElse(change.visible(), before.visible());
    problem.explanations = requireNonNullElse(change.explanations(), before.explanations());
    problem.answers = requireNonNullElse(change.answers(), before.answers());
    if (problem.visible != before.visible()) {
      problem.lastShownId = problem.visible ? null : problem.publishedId;
    }
    ProblemEntity.flush();
    if (!problem.policy().equals(before)) {
      catalog.published(problem).map(PolicyChanged::new).ifPresent(changes::fire);
    }
    return problem.policy();
  }
}
