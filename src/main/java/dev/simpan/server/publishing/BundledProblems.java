package dev.simpan.server.publishing;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.change.Upload;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.PlainJson;
import dev.simpan.server.database.Sql;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Offers each folder in {@code problems/} as a revision, when it is new or has changed. */
@Singleton
public class BundledProblems {
  private final Drafts drafts;
  private final CheckTask check;
  private final Blobs blobs;
  private final Sql sql;
  private final Path folder;
  private final List<Long> offered = new CopyOnWriteArrayList<>();

  BundledProblems(Drafts drafts, CheckTask check, Blobs blobs, Sql sql, PublishingConfig config) {
    this.drafts = drafts;
    this.check = check;
    this.blobs = blobs;
    this.sql = sql;
    this.folder = config.root().resolve("problems");
  }

  /** A worker offers none, so that one from an older checkout cannot bring old tests back. */
  void offerAll(
      @Observes @Priority(1) StartupEvent event,
      @ConfigProperty(name = "quarkus.http.host-enabled") boolean servesPages)
      throws IOException {
    if (!servesPages) {
      return;
    }
    try (var packages = Files.list(folder)) {
      for (Path bundled : packages.filter(Files::isDirectory).sorted().toList()) {
        if (sql.number(
                "select count(*) from deleted_bundle where slug = ?",
                bundled.getFileName().toString())
            > 0) {
          continue;
        }
        var batch = new Blobs.Batch();
        var files = batch.addTree(bundled);
        String slug = bundled.getFileName().toString();
        offered.add(QuarkusTransaction.requiringNew().call(() -> offer(slug, files, batch)));
      }
    }
  }

  /** The bundled revisions that still wait for their check. */
  public List<Long> unchecked() {
    return sql.list(
        """
        select id from revision join draft on revision_id = id
        where id = any(?::bigint[]) and status = 'CHECKING' and not checked
        """,
        row -> row.getLong(1),
        (Object) Sql.column(offered, id -> id));
  }

  /** The slugs of bundled problems that failed their check and have no published revision. */
  public List<String> broken() {
    return sql.list(
        """
        select slug from revision join problem on problem.id = problem_id
        where revision.id = any(?::bigint[]) and status = 'REJECTED' and published_id is null
        """,
        row -> row.getString(1),
        (Object) Sql.column(offered, id -> id));
  }

  /** Checks them on this thread, for a node that runs no tasks. */
  public void checkNow(JudgeCore core) throws IOException, InterruptedException {
    for (long revisionId : unchecked()) {
      check.run(revisionId, core);
    }
  }

  /** Gives the id of the revision that stands for these files. */
  private long offer(String slug, Map<String, String> files, Blobs.Batch batch) {
    var change = new PackageChange.Bundle(DigestUtils.sha256Hex(PlainJson.write(files)));
    ProblemEntity problem = drafts.findOrCreate(slug).locked();
    Optional<Revision> latest =
        Revision.<Revision>find(
                "problemId = ?1 and authorId is null order by number desc", problem.id)
            .firstResultOptional()
            // A failed check may have been this host's fault, so it is tried again.
            .filter(
                revision ->
                    revision.status != Revision.Status.REJECTED || Draft.get(revision.id).checked)
            .filter(revision -> Draft.get(revision.id).asked().equals(change));
    if (latest.isPresent()) {
      return latest.get().id;
    }
    blobs.store(batch);
    var uploads =
        files.entrySet().stream().map(file -> new Upload(file.getKey(), file.getValue())).toList();
    return drafts.begin(null, problem, change, uploads).id;
  }
}
