package dev.simpan.server.catalog;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.ProblemPolicy;
import dev.simpan.server.web.Refusal;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A problem: a slug, which of its revisions is published, and its policy. */
@Entity
@Table(name = "problem")
public class ProblemEntity extends PanacheEntityBase {
  /** A condition in SQL that leaves out a problem of which there are only rejected imports. */
  public static final String IN_USE =
      """
      (exists (select from edit where edit.problem_id = problem.id)
        or exists (select from revision any_of where any_of.problem_id = problem.id
          and (any_of.status <> 'REJECTED' or any_of.author_id is null)))
      """;

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public String slug;
  public @Nullable Long publishedId;

  /** Counts up, so that a draft can tell whether anything was published since it began. */
  public int publications;

  public boolean visible;
  public boolean explanations;
  public boolean answers;

  /** While it is hidden, what was published when learners last saw it. */
  public @Nullable Long lastShownId;

  public static ProblemEntity get(long id) {
    return findById(id);
  }

  public static ProblemEntity named(String slug) {
    return ProblemEntity.<ProblemEntity>find("slug", SafeText.of(slug))
        .firstResultOptional()
        .orElseThrow(() -> Refusal.notFound("catalog.no-such-problem", slug));
  }

  public ProblemPolicy policy() {
    return new ProblemPolicy(visible, explanations, answers);
  }

  /** Waits for other changes to this problem, and keeps them out until the transaction ends. */
  public ProblemEntity locked() {
    getEntityManager().refresh(this, LockModeType.PESSIMISTIC_WRITE);
    return this;
  }
}
