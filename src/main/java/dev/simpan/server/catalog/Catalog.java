package dev.simpan.server.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.ProblemPolicy;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The published problems. */
@Singleton
public class Catalog {
  private static final int MAX_CHOICES = 1000;

  private final Sql sql;
  private final RevisionContents contents;
  private final ProblemAccess access;

  Catalog(Sql sql, RevisionContents contents, ProblemAccess access) {
    this.sql = sql;
    this.contents = contents;
    this.access = access;
  }

  /** A line of the problem list. */
  public record Item(String slug, String title, boolean visible) {}

  private record Pointer(long problemId, ProblemPolicy policy, long revisionId, int number) {}

  public Listing<Item> list(Viewer viewer, UiLanguage uiLanguage, @Nullable String cursor) {
    var items =
        items(viewer, uiLanguage, "slug > ?", requireNonNullElse(cursor, ""), Listing.FETCH_SIZE);
    return Listing.of(items, Item::slug);
  }

  /** What a menu offers: the first problems, and the one that is chosen already. */
  public List<Item> choices(Viewer viewer, UiLanguage uiLanguage, String chosen) {
    var choices = new ArrayList<>(items(viewer, uiLanguage, "slug > ?", "", MAX_CHOICES));
    if (!chosen.isEmpty() && choices.stream().noneMatch(item -> item.slug().equals(chosen))) {
      choices.addAll(items(viewer, uiLanguage, "slug = ?", chosen, 1));
    }
    return choices;
  }

  private List<Item> items(
      Viewer viewer, UiLanguage uiLanguage, String condition, String slug, int limit) {
    return sql.list(
        """
            select slug, title_en, title_ko, visible
            from problem join revision on revision.id = published_id
            where %s and %s order by slug limit ?
            """
            .formatted(condition, access.seenBy(viewer)),
        row ->
            new Item(
                row.getString("slug"), Title.read(row).text(uiLanguage), row.getBoolean("visible")),
        SafeText.of(slug),
        limit);
  }

  /** Refuses a viewer who may not know that it exists. */
  public PublishedProblem find(Viewer viewer, String slug) {
    return find(viewer, slug, access.seenBy(viewer));
  }

  /** The same, as it stood when the request was received. */
  public PublishedProblem find(Viewer viewer, String slug, Instant receivedAt) {
    return find(viewer, slug, access.seenBy(viewer, receivedAt));
  }

  private PublishedProblem find(Viewer viewer, String slug, String seen) {
    return sql.first(
            """
            select problem.id, published_id, number, visible, explanations, answers
            from problem join revision on revision.id = published_id where slug = ? and
            """
                + seen,
            row ->
                new Pointer(row.getLong(1), ProblemPolicy.read(row), row.getLong(2), row.getInt(3)),
            SafeText.of(slug))
        .map(
            to ->
                new PublishedProblem(
                    to.problemId(),
                    slug,
                    to.policy(),
                    to.revisionId(),
                    to.number(),
                    contents.of(to.revisionId())))
        .orElseThrow(() -> access.notFound(viewer, slug));
  }

  @Transactional
  public Optional<PublishedProblem> published(ProblemEntity entry) {
    return Optional.ofNullable(entry.publishedId)
        .map(
            id ->
                new PublishedProblem(
                    entry.id,
                    entry.slug,
                    entry.policy(),
                    id,
                    Revision.get(id).number,
                    contents.of(id)));
  }
}
