package dev.simpan.server.catalog;

import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.web.Refusal;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One state of a problem. Once it has passed its check, it changes only by being published or
 * discarded.
 */
@Entity
public class Revision extends PanacheEntityBase {
  /** A revision stays {@code PUBLISHED} when another takes its place. */
  public enum Status {
    CHECKING,
    DRAFT,
    PUBLISHED,
    REJECTED
  }

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public long problemId;
  public int number;

  @Enumerated(EnumType.STRING)
  public Status status = Status.CHECKING;

  public @Nullable Long authorId;
  public Instant createdAt = Instant.now();
  public String titleEn = "";
  public String titleKo = "";
  public int timeMs;
  public int memoryMib;
  public int outputMib;
  public String[] tags = {};
  public int difficulty;
  public int testCount;
  public String gradingKey = "";
  public String checkerKey = "";
  public String explainerKey = "";
  public String scoringKey = "";

  public static Revision get(long id) {
    return findById(id);
  }

  public static Revision numbered(String slug, int number) {
    return Revision.<Revision>find(
            "problemId = ?1 and number = ?2", ProblemEntity.named(slug).id, number)
        .firstResultOptional()
        .orElseThrow(() -> Refusal.notFound("catalog.no-such-revision", slug, number));
  }

  /** Takes its problem's lock, and reads again what may have changed while waiting for it. */
  public Revision locked() {
    ProblemEntity.get(problemId).locked();
    getEntityManager().refresh(this);
    return this;
  }

  /** False while it is being checked, after a failed check, and once it is discarded. */
  public boolean hasContent() {
    return !gradingKey.isEmpty();
  }

  public RevisionSettings settings() {
    return new RevisionSettings(
        new Title(titleEn, titleKo),
        new Limits(timeMs, memoryMib, outputMib),
        new Labels(List.of(tags), difficulty));
  }

  void empty() {
    testCount = 0;
    gradingKey = "";
  }

  void fill(RevisionContent content) {
    RevisionSettings settings = content.settings();
    titleEn = settings.title().english();
    titleKo = settings.title().korean();
    timeMs = settings.limits().timeMs();
    memoryMib = settings.limits().memoryMiB();
    outputMib = settings.limits().outputMiB();
    tags = settings.labels().tags().toArray(String[]::new);
    difficulty = settings.labels().difficulty();
    testCount = content.tests().size();
    gradingKey = content.gradingKey();
    checkerKey = content.keys().checker();
    explainerKey = content.keys().explainer();
    scoringKey = content.keys().scoring();
  }
}
