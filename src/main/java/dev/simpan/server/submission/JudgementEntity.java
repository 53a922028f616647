package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.Score;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.stored.StoredJudgement;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** The result of judging one submission on one revision. */
@Entity
@Immutable
@Table(name = "judgement")
public class JudgementEntity extends PanacheEntityBase {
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
  public @Nullable Double score;
  public @Nullable Double maxScore;
  public boolean minimised;

  @Enumerated(EnumType.STRING)
  public @Nullable Verdict shortfall;

  public String details;

  public static JudgementEntity get(long id) {
    return findById(id);
  }

  public static JudgementEntity add(long submissionId, Revision revision, Judgement judgement) {
    var stored = new JudgementEntity();
    stored.submissionId = submissionId;
    stored.revisionId = revision.id;
    stored.gradingKey = revision.gradingKey;
    stored.toolchain = judgement.toolchain();
    stored.verdict = judgement.verdict();
    stored.timeMs = judgement.timeMs();
    stored.memoryKib = judgement.memoryKiB();
    stored.details = StoredJudgement.FORMAT.write(StoredJudgement.of(judgement));
    stored.shortfall =
        judgement.strictVerdict() == judgement.verdict() ? null : judgement.strictVerdict();
    Score score = judgement.score();
    if (score != null) {
      stored.score = score.points();
      stored.maxScore = Score.bound(score.max());
      stored.minimised = score.minimised();
    }
    stored.persist();
    return stored;
  }

  /** With the content of any revision that has its grading key. */
  JudgedRevision on(RevisionContent content) {
    StoredJudgement stored = StoredJudgement.FORMAT.read(details);
    return new JudgedRevision(
        stored.restore(() -> List.copyOf(content.testsById().keySet())), content);
  }
}
