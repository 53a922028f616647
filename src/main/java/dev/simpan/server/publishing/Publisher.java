package dev.simpan.server.publishing;

import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.Rulings;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Publishes a draft, or an earlier revision again, together with its verdicts. */
@Singleton
@Transactional
public class Publisher {
  private final Rulings rulings;
  private final Uploads uploads;
  private final Signals signals;
  private final Sql sql;
  private final Catalog catalog;
  private final Event<RevisionPublished> publications;

  Publisher(
      Rulings rulings,
      Uploads uploads,
      Signals signals,
      Sql sql,
      Catalog catalog,
      Event<RevisionPublished> publications) {
    this.rulings = rulings;
    this.uploads = uploads;
    this.signals = signals;
    this.sql = sql;
    this.catalog = catalog;
    this.publications = publications;
  }

  void publish(Viewer admin, String slug, int number) {
    Revision revision = Revision.numbered(slug, number).locked();
    CatalogEntry problem = CatalogEntry.get(revision.problemId);
    switch (revision.status) {
      case CHECKING -> throw Refusal.conflict("revision.still-checking", number);
      case REJECTED -> throw Refusal.conflict("revision.was-rejected", number);
      case DRAFT -> {
        if (Draft.get(revision.id).overtaken(problem)) {
          throw Refusal.conflict("revision.overtaken", number);
        }
      }
      case PUBLISHED -> {}
    }
    if (!Objects.equals(problem.publishedId, revision.id)) {
      publish(admin.id(), revision);
    }
  }

  /** The caller holds the problem's lock. The account is null for a bundled problem. */
  void publish(@Nullable Long accountId, Revision revision) {
    CatalogEntry problem = CatalogEntry.get(revision.problemId);
    problem.publishedId = revision.id;
    problem.publications++;
    revision.status = Revision.Status.PUBLISHED;
    Revision.flush();
    sql.execute(
        "insert into publication (revision_id, account_id) values (?, ?)", revision.id, accountId);
    rulings.follow(revision);
    publications.fire(new RevisionPublished(catalog.published(problem).orElseThrow()));
    uploads.release(revision.id);
    signals.send(Draft.topic(revision.id));
  }
}
