package dev.simpan.server.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The published problems. A hidden one exists only for admins. */
@Singleton
public class Catalog {
  private static final int MAX_CHOICES = 1000;

  private final Sql sql;
  private final Contents contents;

  Catalog(Sql sql, Contents contents) {
    this.sql = sql;
    this.contents = contents;
  }

  /** A line of the problem list. */
  public record Item(String slug, String title, boolean visible) {}

  private record Pointer(long problemId, long revisionId, int number) {}

  public Listing<Item> list(Viewer viewer, Tongue tongue, @Nullable String cursor) {
    var items =
        items(viewer, tongue, "slug > ?", requireNonNullElse(cursor, ""), Listing.FETCH_SIZE);
    return Listing.of(items, Item::slug);
  }

  /** What a menu offers: the first problems, and the one that is chosen already. */
  public List<Item> choices(Viewer viewer, Tongue tongue, String chosen) {
    var choices = new ArrayList<>(items(viewer, tongue, "slug > ?", "", MAX_CHOICES));
    if (!chosen.isEmpty() && choices.stream().noneMatch(item -> item.slug().equals(chosen))) {
      choices.addAll(items(viewer, tongue, "slug = ?", chosen, 1));
    }
    return choices;
  }

  private List<Item> items(Viewer viewer, Tongue tongue, String condition, String slug, int limit) {
    return sql.list(
        """
            select slug, title_en, title_ko, visible
            from problem join revision on revision.id = published_id
            where %s and (visible or ?) order by slug limit ?
            """
            .formatted(condition),
        row ->
            new Item(
                row.getString("slug"), Title.read(row).text(tongue), row.getBoolean("visible")),
        SafeText.of(slug),
        viewer.admin(),
        limit);
  }

  public Published find(Viewer viewer, String slug) {
    return sql.first(
            """
            select problem.id, published_id, number
            from problem join revision on revision.id = published_id where slug = ?
            """,
            row -> new Pointer(row.getLong(1), row.getLong(2), row.getInt(3)),
            SafeText.of(slug))
        .map(
            to ->
                new Published(
                    to.problemId(),
                    slug,
                    to.revisionId(),
                    to.number(),
                    contents.of(to.revisionId())))
        .filter(problem -> viewer.admin() || problem.content().profile().visible())
        .orElseThrow(() -> Refusal.notFound("catalog.no-such-problem", slug));
  }

  @Transactional
  public Optional<Published> published(CatalogEntry entry) {
    return Optional.ofNullable(entry.publishedId)
        .map(
            id ->
                new Published(entry.id, entry.slug, id, Revision.get(id).number, contents.of(id)));
  }
}
