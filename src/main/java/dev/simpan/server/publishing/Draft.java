package dev.simpan.server.publishing;

import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.ExampleVerdict;
import dev.simpan.server.change.StoredChange;
import dev.simpan.server.stored.StoredFindings;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import java.util.Set;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** How a revision came about, and how far its check and its preview have come. */
@Entity
@DynamicUpdate
public class Draft extends PanacheEntityBase {
  /** The keys of the errors that end a draft through no fault of its own. */
  static final String DISCARDED = "revision.discarded";

  static final String REPLACED = "revision.replaced-by";
  static final String EDITED_SINCE = "revision.edited-since";

  /** What is signalled when any revision passes a stage. */
  public static final String ANY_TOPIC = "revisions";

  /** A condition in SQL on the column {@code examples}. */
  public static final String BREAKS_A_PROMISE =
      "examples::jsonb @> '{\"examples\": [{\"kept\": false}]}'";

  @Id public long revisionId;

  /** What was published when it began. Null for a problem's first revision. */
  public @Nullable Long baseId;

  public int basePublications;
  public String change;
  public boolean checked;
  public String findings = StoredFindings.FORMAT.write(Findings.NONE);
  public String examples = StoredExamples.FORMAT.write(List.of());
  public String progress =
      StoredStage.FORMAT.write(new Stage(Message.of("revision.waiting"), 0, 0));

  /** The id of the last submission that the preview has covered. */
  public long previewedUpTo;

  /** What a worker is doing. The total is 0 while it is not known. */
  public record Stage(Message name, long done, long total) {
    /** From the column {@code progress}. */
    public static Stage read(String stored) {
      return StoredStage.FORMAT.read(stored);
    }

    public String write() {
      return StoredStage.FORMAT.write(this);
    }
  }

  public static Draft get(long revisionId) {
    return findById(revisionId);
  }

  /** What is signalled when the revision changes. */
  public static String topic(long revisionId) {
    return "revision:" + revisionId;
  }

  /** Whether a rejected revision with these findings was only set aside. */
  public static boolean isWithdrawn(Findings findings) {
    return findings.errors().stream()
        .anyMatch(
            error -> Set.of(DISCARDED, REPLACED, EDITED_SINCE).contains(error.message().key()));
  }

  public Change asked() {
    return StoredChange.FORMAT.read(change);
  }

  public Findings found() {
    return StoredFindings.FORMAT.read(findings);
  }

  void keep(Findings found) {
    findings = StoredFindings.FORMAT.write(FaultLists.shortened(found));
  }

  public List<ExampleVerdict> exampleVerdicts() {
    return StoredExamples.FORMAT.read(examples);
  }

  public Stage stage() {
    return Stage.read(progress);
  }

  /** Whether another revision was published since this one began. */
  public boolean overtaken(ProblemEntity problem) {
    return basePublications != problem.publications;
  }
}
