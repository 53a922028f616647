package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.server.database.Sql;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A program that someone sent, and how far its judging has come. */
@Entity
@DynamicUpdate
public class Submission extends PanacheEntityBase {
  public enum Status {
    QUEUED,
    RUNNING,
    DONE
  }

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public long accountId;
  public long problemId;

  /** When its body had arrived, however long it then waited. */
  public Instant createdAt;

  public String language;
  public String fileName;
  public byte[] source;

  @Enumerated(EnumType.STRING)
  public Status status = Status.QUEUED;

  public int attempt;
  public int testsDone;
  public long revisionId;
  public @Nullable Long judgementId;

  @Enumerated(EnumType.STRING)
  public @Nullable Verdict verdict;

  /** The first failure of a program that a package's grading accepts in part. */
  @Enumerated(EnumType.STRING)
  public @Nullable Verdict shortfall;

  public static Submission get(long id) {
    return findById(id);
  }

  static Submission locked(long id) {
    return findById(id, LockModeType.PESSIMISTIC_WRITE);
  }

  /** What is signalled when this submission changes. */
  public static String topic(long id) {
    return "submission:" + id;
  }

  public Source asSource() {
    return new Source(fileName, Languages.byId(language).orElseThrow(), source);
  }

  /** Those of several, by id. */
  public static Map<Long, Source> sources(Sql sql, Stream<Long> ids) {
    return sql.map(
        "select id, file_name, language, source from submission where id = any(?::bigint[])",
        row -> row.getLong("id"),
        row ->
            new Source(
                row.getString("file_name"),
                Languages.byId(row.getString("language")).orElseThrow(),
                row.getBytes("source")),
        Sql.ids(ids));
  }

  /** As {@link Judgement#strictVerdict}. */
  public @Nullable Verdict strictVerdict() {
    return shortfall != null ? shortfall : verdict;
  }
}
