package dev.simpan.server.editor.store;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.RevisionPublished;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and changes working copies. Each problem has one, which all its editors share. */
@Singleton
@Transactional
public class WorkingCopies {
  private static final Duration REPLACED_BLOBS_KEPT = Duration.ofMinutes(15);

  private final Catalog catalog;
  private final PartsReader reader;
  private final Blobs blobs;
  private final HeldBlobs held;
  private final Drafts drafts;
  private final Sql sql;

  WorkingCopies(
      Catalog catalog, PartsReader reader, Blobs blobs, HeldBlobs held, Drafts drafts, Sql sql) {
    this.drafts = drafts;
    this.catalog = catalog;
    this.reader = reader;
    this.blobs = blobs;
    this.held = held;
    this.sql = sql;
  }

  public WorkingCopy of(String slug) {
    return read(ProblemEntity.named(slug));
  }

  /** About how much reading a copy takes. */
  public long weight(String slug) {
    return sql.number(
        """
        select coalesce(sum(600 * coalesce(test_count, 0)
          + 300 * (select count(*) from edit where edit.problem_id = problem.id)), 0)
        from problem left join revision on revision.id = published_id where slug = ?
        """,
        SafeText.of(slug));
  }

  public void change(String slug, Consumer<CopyChanges> action) {
    change(slug, new Blobs.Batch(), action);
  }

  /** The files are stored before the lock is taken, because verdicts wait for that. */
  public void change(String slug, Blobs.Batch files, Consumer<CopyChanges> action) {
    blobs.store(files);
    var changes = new CopyChanges(read(ProblemEntity.named(slug).locked()), blobs);
    action.accept(changes);
    WorkingCopy copy = changes.copy();
    var undone = new ArrayList<>(changes.settled());
    var kept = new ArrayList<PartEdit>();
    for (PartEdit edit : changes.changes()) {
      if (Objects.equals(edit.hash(), copy.base().hash(edit.part()))) {
        undone.add(edit.part());
      } else {
        kept.add(edit);
      }
    }
    Set<Part> touched = changes.changes().stream().map(PartEdit::part).collect(Collectors.toSet());
    List<String> replaced =
        hashesOf(copy.edits().stream().filter(edit -> touched.contains(edit.part())));
    delete(copy.problemId(), undone);
    sql.execute(
        """
        insert into edit (problem_id, part, hash, base)
        select ?, part, nullif(hash, ''), nullif(base, '')
        from unnest(?::text[], ?::text[], ?::text[]) with ordinality as edited (part, hash, base, number)
        order by number
        on conflict (problem_id, part) do update set hash = excluded.hash
        """,
        copy.problemId(),
        Sql.column(kept, edit -> edit.part().key()),
        Sql.column(kept, edit -> requireNonNullElse(edit.hash(), "")),
        Sql.column(kept, edit -> requireNonNullElse(edit.base(), "")));
    held.hold(replaced, REPLACED_BLOBS_KEPT);
    if (!changes.changes().isEmpty()) {
      drafts.withdrawEdit(copy.problemId());
    }
  }

  /** Any later edit would have withdrawn the revision, so it holds all that the copy has. */
  void followPublication(@Observes RevisionPublished event) {
    if (event.fromTheEditor()) {
      List<String> hashes =
          sql.list(
              "with ended as (delete from edit where problem_id = ? returning hash) select * from ended where hash is not null",
              row -> row.getString(1),
              event.problem().problemId());
      held.hold(hashes, REPLACED_BLOBS_KEPT);
    }
  }

  private WorkingCopy read(ProblemEntity problem) {
    Optional<RevisionContent> published = catalog.published(problem).map(PublishedProblem::content);
    ProblemParts base = reader.of(published);
    List<PartEdit> edits =
        sql.list(
            "select part, hash, base from edit where problem_id = ? order by id",
            row -> new PartEdit(Part.parse(row.getString(1)), row.getString(2), row.getString(3)),
            problem.id);
    return new WorkingCopy(
        problem.id, problem.slug, problem.policy(), published, base, edits, base.with(edits));
  }

  private void delete(long problemId, List<Part> parts) {
    sql.execute(
        "delete from edit where problem_id = ? and part = any(?::text[])",
        problemId,
        Sql.column(parts, Part::key));
  }

  private static List<String> hashesOf(Stream<PartEdit> edits) {
    return edits.flatMap(edit -> Stream.ofNullable(edit.hash())).toList();
  }
}
