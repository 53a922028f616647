package dev.simpan.server.publishing;

import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Begins revisions. Each starts from the published one, and waits for a worker to check it. */
@Singleton
@Transactional
public class Drafts {
  private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

  private final Uploads uploads;
  private final TaskQueue queue;
  private final Sql sql;

  Drafts(Uploads uploads, TaskQueue queue, Sql sql) {
    this.uploads = uploads;
    this.queue = queue;
    this.sql = sql;
  }

  /** Gives the new revision's number. */
  public int begin(Viewer author, String slug, Change change, List<Form.Part> files) {
    CatalogEntry problem = change instanceof PackageChange ? findOrCreate(slug) : existing(slug);
    return begin(author.id(), problem, change, uploads.store(files)).number;
  }

  /** Begins a revision with an overtaken draft's change, on what is published now. */
  int beginAgain(Viewer author, String slug, int number) {
    CatalogEntry problem = CatalogEntry.named(slug).locked();
    Revision overtaken = Revision.numbered(slug, number);
    if (overtaken.status != Revision.Status.DRAFT) {
      throw Refusal.conflict("revision.not-a-draft", number);
    }
    return begin(author.id(), problem, Draft.get(overtaken.id).asked(), uploads.of(overtaken.id))
        .number;
  }

  /** The author is null for a bundled problem. */
  Revision begin(@Nullable Long authorId, CatalogEntry problem, Change change, List<Upload> files) {
    var revision = new Revision();
    revision.problemId = problem.locked().id;
    revision.number = (int) Revision.count("problemId", problem.id) + 1;
    revision.authorId = authorId;
    revision.persist();
    var draft = new Draft();
    draft.revisionId = revision.id;
    draft.baseId = problem.publishedId;
    draft.basePublications = problem.publications;
    draft.change = StoredJson.write(change);
    draft.persist();
    uploads.attach(revision.id, files);
    queue.add(RevisionCheck.TYPE, revision.id);
    return revision;
  }

  CatalogEntry findOrCreate(String slug) {
    if (!SLUG.matcher(slug).matches()) {
      throw Refusal.invalid("revision.bad-slug");
    }
    sql.execute("insert into problem (slug) values (?) on conflict do nothing", slug);
    return CatalogEntry.named(slug);
  }

  /** Keeps a form that shows old values from quietly undoing what another admin published. */
  static void requireUnchanged(CatalogEntry problem, String publicationsShown) {
    if (!publicationsShown.equals(Integer.toString(problem.publications))) {
      throw Refusal.conflict("revision.changed-meanwhile");
    }
  }

  private static CatalogEntry existing(String slug) {
    CatalogEntry problem = CatalogEntry.named(slug);
    if (problem.publishedId == null) {
      throw Refusal.conflict("revision.nothing-published", slug);
    }
    return problem;
  }
}
