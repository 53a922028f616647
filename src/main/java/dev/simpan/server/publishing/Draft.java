package dev.simpan.server.publishing;

import dev.simpan.core.problem.Findings;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.database.StoredJson;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** How a revision came about, and how far its check and its preview have come. */
@Entity
@DynamicUpdate
public class Draft extends PanacheEntityBase {
  @Id public long revisionId;

  /** What was published when it began. Null for a problem's first revision. */
  public @Nullable Long baseId;

  public int basePublications;
  public String change;
  public boolean checked;
  public String findings = StoredJson.write(Findings.NONE);
  public String examples = "[]";
  public String progress = StoredJson.write(new Stage(Message.of("revision.waiting"), 0, 0));

  /** The id of the last submission that the preview has covered. */
  public long previewedUpTo;

  /** What a worker is doing. The total is 0 while it is not known. */
  public record Stage(Message name, long done, long total) {}

  static Draft get(long revisionId) {
    return findById(revisionId);
  }

  /** What is signalled when the revision changes. */
  static String topic(long revisionId) {
    return "revision:" + revisionId;
  }

  Change asked() {
    return StoredJson.read(change, Change.class);
  }

  Findings found() {
    return StoredJson.read(findings, Findings.class);
  }

  void keep(Findings found) {
    findings = StoredJson.write(FaultLists.shortened(found));
  }

  List<ExampleVerdict> exampleVerdicts() {
    return List.of(StoredJson.read(examples, ExampleVerdict[].class));
  }

  Stage stage() {
    return StoredJson.read(progress, Stage.class);
  }

  /** Whether another revision was published since this one began. */
  boolean overtaken(CatalogEntry problem) {
    return basePublications != problem.publications;
  }
}
