package dev.simpan.server.run;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.server.submission.Submission;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program that someone tries on the samples or on an input of their own. It counts for nothing.
 */
@Entity
public class Run extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public long accountId;
  public long revisionId;
  public Instant createdAt = Instant.now();
  public String language;
  public String fileName;
  public byte[] source;

  /** Null for a run on the samples. */
  public byte @Nullable [] input;

  /** A replay takes time to make, and only a page shows one. */
  public boolean replayed;

  @Enumerated(EnumType.STRING)
  public Submission.Status status = Submission.Status.QUEUED;

  public @Nullable String outcome;

  /** Locks the run, unless it has its outcome or has been deleted. */
  static Optional<Run> unfinished(long id) {
    return Run.<Run>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
        .filter(run -> run.status != Submission.Status.DONE);
  }

  /** What is signalled when this run changes. */
  static String topic(long id) {
    return "run:" + id;
  }

  Source asSource() {
    return new Source(fileName, Languages.byId(language).orElseThrow(), source);
  }
}
