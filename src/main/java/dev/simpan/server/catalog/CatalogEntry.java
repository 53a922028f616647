package dev.simpan.server.catalog;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.web.Refusal;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A problem: a slug, and which of its revisions is published. */
@Entity
@Table(name = "problem")
public class CatalogEntry extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public String slug;
  public @Nullable Long publishedId;

  /** Counts up, so that a draft can tell whether anything was published since it began. */
  public int publications;

  public static CatalogEntry get(long id) {
    return findById(id);
  }

  public static CatalogEntry named(String slug) {
    return CatalogEntry.<CatalogEntry>find("slug", SafeText.of(slug))
        .firstResultOptional()
        .orElseThrow(() -> Refusal.notFound("catalog.no-such-problem", slug));
  }

  /** Waits for other changes to this problem, and keeps them out until the transaction ends. */
  public CatalogEntry locked() {
    getEntityManager().refresh(this, LockModeType.PESSIMISTIC_WRITE);
    return this;
  }
}
