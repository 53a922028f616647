package dev.simpan.server.editor;

import dev.simpan.core.language.Languages;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.database.Sql;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.Placement;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Begins working copies. */
@Singleton
@Transactional
class Openings {
  private static final int MAX_MADE_SLUG = 40;

  private final Drafts drafts;
  private final WorkingCopies copies;
  private final RevisionContents contents;
  private final PartsReader reader;
  private final Sql sql;

  Openings(
      Drafts drafts, WorkingCopies copies, RevisionContents contents, PartsReader reader, Sql sql) {
    this.drafts = drafts;
    this.copies = copies;
    this.contents = contents;
    this.reader = reader;
    this.sql = sql;
  }

  /** Gives the slug, which is made of the title where none is wanted. */
  String create(
      Viewer author, String wanted, UiLanguage uiLanguage, String title, Placement placement) {
    String slug = wanted.isEmpty() ? freeSlug(title) : wanted;
    drafts.create(author, slug, placement);
    copies.change(slug, changes -> changes.setText(Part.Kind.TITLE.of(uiLanguage.code()), title));
    return slug;
  }

  /** Makes edits of what a revision would change. A draft then ends, since the editor has it. */
  void reopen(String slug, int number) {
    Revision revision = Revision.numbered(slug, number).locked();
    Draft draft = Draft.get(revision.id);
    copies.change(
        slug,
        changes -> {
          WorkingCopy copy = changes.copy();
          ProblemParts from =
              revision.status == Revision.Status.PUBLISHED
                  ? copy.base()
                  : reader.of(Optional.ofNullable(draft.baseId).map(contents::of));
          ProblemParts to = partsOf(revision, draft.asked(), from);
          // What was written here had its answers from its solution, which may be what needs
          // mending.
          boolean written =
              draft.asked() instanceof PackageChange.Compose
                  && revision.status != Revision.Status.PUBLISHED;
          for (PartEdit edit : from.editsTo(to)) {
            if (copy.isEdited(edit.part())
                && !Objects.equals(copy.parts().hash(edit.part()), edit.hash())) {
              Message refusal = edit.part().label().within("edit.already-edited");
              throw Refusal.conflict(refusal.key(), refusal.arguments().toArray());
            }
            to.store(edit.part());
            if (!written || edit.part().kind() != Part.Kind.ANSWER) {
              changes.take(edit);
            }
          }
        });
    if (revision.status == Revision.Status.DRAFT && revision.authorId != null) {
      drafts.discard(slug, number);
    }
  }

  /** Of a rejected revision, only what was typed is left. */
  private ProblemParts partsOf(Revision revision, Change change, ProblemParts base) {
    if (revision.hasContent() || !(change instanceof PackageChange.Compose typed)) {
      return reader.of(Optional.of(contents.of(revision)));
    }
    String solution =
        "submissions/accepted/" + Languages.byId(typed.language()).orElseThrow().defaultFileName();
    return base.with(Part.Kind.TITLE.of(typed.uiLanguage().code()), typed.title())
        .with(Part.statement(typed.uiLanguage()), typed.markdown())
        .with(Part.Kind.FILE.of(solution), typed.solution())
        .with(Part.Kind.INPUT.of("sample-1"), typed.sample())
        .with(Part.Kind.TIME.only(), Integer.toString(typed.limits().timeMs()))
        .with(Part.Kind.MEMORY.only(), Integer.toString(typed.limits().memoryMiB()))
        .with(Part.Kind.OUTPUT.only(), Integer.toString(typed.limits().outputMiB()));
  }

  private String freeSlug(String title) {
    String words = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String stem =
        words.substring(0, Math.min(words.length(), MAX_MADE_SLUG)).replaceAll("^-|-$", "");
    boolean telling = stem.length() > 2 && title.chars().allMatch(letter -> letter < 0x80);
    return sql.first(
            """
        select made from generate_series(1, (select count(*) + 1 from problem)) number,
          lateral (select case when number = 1 and ? then ? else ? || '-' || number end as made) named
        where not exists (select from problem where slug = made) order by number limit 1
        """,
            row -> row.getString(1),
            telling,
            stem,
            telling ? stem : "problem")
        .orElseThrow();
  }
}
