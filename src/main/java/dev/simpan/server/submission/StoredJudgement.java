package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.database.StoredJson;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

/** The result of judging one submission on one revision. */
@Entity
@Immutable
@Table(name = "judgement")
public class StoredJudgement extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public long submissionId;
  public long revisionId;
  public String gradingKey;
  public String toolchain;

  @Enumerated(EnumType.STRING)
  public Verdict verdict;

  public int timeMs;
  public long memoryKib;
  public String details;

  public static StoredJudgement get(long id) {
    return findById(id);
  }

  public static StoredJudgement add(long submissionId, Revision revision, Judgement judgement) {
    var stored = new StoredJudgement();
    stored.submissionId = submissionId;
    stored.revisionId = revision.id;
    stored.gradingKey = revision.gradingKey;
    stored.toolchain = judgement.toolchain();
    stored.verdict = judgement.verdict();
    stored.timeMs = judgement.timeMs();
    stored.memoryKib = judgement.memoryKiB();
    stored.details = StoredJson.write(judgement);
    stored.persist();
    return stored;
  }

  public Judgement judgement() {
    return StoredJson.read(details, Judgement.class);
  }
}
