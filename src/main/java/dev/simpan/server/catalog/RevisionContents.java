package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.server.database.PlainJson;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes and reads what revisions hold. That never changes, so it is kept in memory. */
@Singleton
public class RevisionContents {
  private static final int CACHED_BYTES = (2 * RevisionContent.MAX_MEBIBYTES) << 20;

  private final Sql sql;
  private final Cache<Long, RevisionContent> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_BYTES)
          .<Long, RevisionContent>weigher(
              (id, content) -> (int) Math.min(content.weight(), CACHED_BYTES))
          .build();

  RevisionContents(Sql sql) {
    this.sql = sql;
  }

  /** The content of a revision that has one. */
  public RevisionContent of(long revisionId) {
    RevisionContent content = cache.getIfPresent(revisionId);
    return content != null
        ? content
        : QuarkusTransaction.joiningExisting().call(() -> load(Revision.get(revisionId)));
  }

  /** Asks the revision first, since another node may have erased what this one remembers. */
  public RevisionContent of(Revision revision) {
    requireContent(revision);
    return of(revision.id);
  }

  /** Its blobs must be stored already. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void write(Revision revision, RevisionContent content) {
    revision.fill(content);
    var files = content.files().entrySet();
    sql.execute(
        "insert into revision_file select ?, * from unnest(?::text[], ?::text[])",
        revision.id,
        Sql.column(files, Map.Entry::getKey),
        Sql.column(files, Map.Entry::getValue));
    var tests = content.tests();
    sql.execute(
        """
        insert into revision_test
        select ?, number, name, sample, input, answer, arguments
        from unnest(?::text[], ?::boolean[], ?::text[], ?::text[], ?::text[])
          with ordinality as test (name, sample, input, answer, arguments, number)
        """,
        revision.id,
        Sql.column(tests, RevisionTest::name),
        Sql.column(tests, RevisionTest::sample),
        Sql.column(tests, RevisionTest::input),
        Sql.column(tests, RevisionTest::answer),
        Sql.column(tests, test -> PlainJson.write(test.checkerArguments())));
  }

  /** Empties a revision that can never be published, and gives the blobs that it referred to. */
  @Transactional(Transactional.TxType.MANDATORY)
  public List<String> erase(Revision revision) {
    revision.empty();
    cache.invalidate(revision.id);
    return sql.list(
        """
        with files as (delete from revision_file where revision_id = ? returning hash),
          tests as (delete from revision_test where revision_id = ? returning input, answer)
        select hash from files union select input from tests union select answer from tests
        """,
        row -> row.getString(1),
        revision.id,
        revision.id);
  }

  /**
   * One at a time, so that those who come together share one copy. Each has its connection by now,
   * so none waits for another's.
   */
  private synchronized RevisionContent load(Revision revision) {
    RevisionContent content = cache.getIfPresent(revision.id);
    if (content == null) {
      content = read(revision);
      cache.put(revision.id, content);
    }
    return content;
  }

  private static void requireContent(Revision revision) {
    if (!revision.hasContent()) {
      throw Refusal.notFound("catalog.no-content", revision.number);
    }
  }

  /** From the database, whatever is cached. */
  RevisionContent read(Revision revision) {
    requireContent(revision);
    var files =
        sql.list(
            "select path, hash from revision_file where revision_id = ?",
            row -> Map.entry(row.getString(1), row.getString(2)),
            revision.id);
    var tests =
        sql.list(
            "select * from revision_test where revision_id = ? order by number",
            row ->
                new RevisionTest(
                    row.getString("name"),
                    row.getBoolean("sample"),
                    row.getString("input"),
                    row.getString("answer"),
                    List.of(PlainJson.read(row.getString("checker_arguments"), String[].class))),
            revision.id);
    return new RevisionContent(
        revision.settings(),
        files.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
        new PackageKeys(revision.checkerKey, revision.explainerKey, revision.scoringKey),
        tests);
  }
}
