package dev.simpan.server.authoring;

import dev.simpan.core.problem.fault.Findings;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.ExampleVerdict;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.parts.TestDiff;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.FaultLists;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an admin is told of one revision.
 *
 * @param author null for a bundled problem
 * @param current whether it is the one that is published now
 * @param overtaken whether it is a draft that another publication has made out of date
 * @param content null until it has passed its check
 * @param base what was published when it began or, for an earlier revision, what is now
 */
public record RevisionReport(
    long id,
    String slug,
    int number,
    Revision.Status status,
    @Nullable String author,
    Instant createdAt,
    Change change,
    boolean current,
    boolean problemVisible,
    int publications,
    boolean overtaken,
    Draft.Stage stage,
    Findings findings,
    List<ExampleVerdict> examples,
    @Nullable RevisionContent content,
    @Nullable RevisionContent base) {

  public boolean settled() {
    return status != Revision.Status.CHECKING;
  }

  /** Whether it was published, and another has taken its place. */
  public boolean earlier() {
    return isEarlier(status, current);
  }

  static boolean isEarlier(Revision.Status status, boolean current) {
    return status == Revision.Status.PUBLISHED && !current;
  }

  /** Whether it came with an upgrade, and waits for an admin to publish it. */
  public boolean offered() {
    return author == null && status == Revision.Status.DRAFT;
  }

  /** The test that was typed for it, to be mended after a rejection. */
  public TestChange.@Nullable Typed typed() {
    return change instanceof TestChange.Typed typed ? typed : null;
  }

  /** Whether it was made in the editor, whose working copy still has all of it. */
  public boolean edited() {
    return change instanceof PartChange.Edit && status != Revision.Status.PUBLISHED;
  }

  /** Whether the editor can take it over. */
  public boolean reopenable() {
    return !current && !edited() && (content != null || change instanceof PackageChange.Compose);
  }

  public boolean withdrawn() {
    return Draft.isWithdrawn(findings);
  }

  public boolean changesNothing() {
    return content != null && content.equals(base);
  }

  public long errorCount() {
    return FaultLists.count(findings.errors());
  }

  public long warningCount() {
    return FaultLists.count(findings.warnings());
  }

  public List<RevisionTest> tests() {
    return content == null ? List.of() : content.tests();
  }

  public TestDiff diff() {
    return TestDiff.between(base == null || content == null ? List.of() : base.tests(), tests());
  }
}
