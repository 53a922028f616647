package dev.simpan.server.authoring;

import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.change.SettingChange;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartDifference;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares the parts of revisions. */
@Singleton
@Transactional
class RevisionComparisons {
  private final PartsReader reader;
  private final Catalog catalog;

  RevisionComparisons(PartsReader reader, Catalog catalog) {
    this.reader = reader;
    this.catalog = catalog;
  }

  /** What publishing it changes, beside the tests. Nothing for a problem's first revision. */
  List<PartDifference> changes(RevisionReport report) {
    boolean onlyTests = report.change() instanceof TestChange && !report.earlier();
    return report.base() == null || report.content() == null || onlyTests
        ? List.of()
        : PartDifference.between(
            reader.of(Optional.of(report.base())), reader.of(Optional.of(report.content())));
  }

  /** What was published since an overtaken draft began, and would be lost by applying it again. */
  List<PartDifference> conflicts(RevisionReport report) {
    if (!report.overtaken() || onlyAdds(report.change())) {
      return List.of();
    }
    ProblemParts base = reader.of(Optional.ofNullable(report.base()));
    ProblemParts mine = reader.of(Optional.ofNullable(report.content()));
    ProblemParts theirs =
        reader.of(
            catalog.published(ProblemEntity.named(report.slug())).map(PublishedProblem::content));
    Stream<Part> lost =
        base.editsTo(theirs).stream()
            .filter(
                edit ->
                    !edit.part().isDerived()
                        && !Objects.equals(edit.hash(), mine.hash(edit.part())))
            .filter(edit -> edit.conflictsWith(mine) || replaces(report.change(), edit.part()))
            .map(PartEdit::part);
    return PartDifference.of(lost, theirs, mine);
  }

  private static boolean onlyAdds(Change change) {
    return change instanceof TestChange.Add
        || change instanceof TestChange.Typed
        || change instanceof TestChange.Generate;
  }

  /** Whether the change sets the part, even where that was no change when it began. */
  private static boolean replaces(Change change, Part part) {
    if (change instanceof SettingChange.SetStatement edit) {
      return part.equals(Part.statement(edit.uiLanguage()))
          || part.equals(Part.Kind.TITLE.of(edit.uiLanguage().code()));
    }
    if (change instanceof SettingChange.SetLimits) {
      return Set.of(Part.Kind.TIME, Part.Kind.MEMORY, Part.Kind.OUTPUT).contains(part.kind());
    }
    return change instanceof PackageChange;
  }
}
