package dev.simpan.server.catalog;

import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.server.database.Sql;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.util.List;

/**
 * Gives stored revisions the keys of today's code, before the node does anything else. SQL cannot,
 * since the keys need the packages read. Whoever stores a key follows {@link KeysUpgraded}, so an
 * upgrade rejudges nothing and loses no explanation.
 */
@Singleton
class KeyUpgrade {
  private static final String OUTDATED = "grading_key <> '' and checker_key = ''";

  private final RevisionContents contents;
  private final PackageCache packages;
  private final Sql sql;
  private final Event<KeysUpgraded> upgrades;

  KeyUpgrade(
      RevisionContents contents, PackageCache packages, Sql sql, Event<KeysUpgraded> upgrades) {
    this.contents = contents;
    this.packages = packages;
    this.sql = sql;
    this.upgrades = upgrades;
  }

  void upgradeAll(@Observes @Priority(0) StartupEvent event) throws IOException {
    for (long problemId :
        sql.list(
            "select distinct problem_id from revision where " + OUTDATED, row -> row.getLong(1))) {
      upgrade(problemId);
    }
  }

  /** Another node that starts at the same time waits for the lock, and then finds nothing to do. */
  @Transactional(rollbackOn = IOException.class)
  void upgrade(long problemId) throws IOException {
    ProblemEntity.get(problemId).locked();
    List<Long> outdated =
        sql.list(
            "select id from revision where problem_id = ? and " + OUTDATED,
            row -> row.getLong(1),
            problemId);
    for (long id : outdated) {
      Revision revision = Revision.get(id);
      RevisionContent old = contents.read(revision);
      ProblemPackage definition = packages.definition(old);
      var settings =
          new RevisionSettings(
              old.settings().title(), old.settings().limits(), definition.labels());
      revision.fill(
          new RevisionContent(
              settings, old.files(), PackageKeys.of(definition, old.files()), old.tests()));
    }
    Revision.flush();
    upgrades.fire(new KeysUpgraded(problemId, outdated));
  }
}
