package dev.simpan.server.explanation;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Replay;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.publishing.RevisionPublished;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The replays of a problem's samples. The problem's page reaches it by its name. */
@Named
@Singleton
public class SampleReplays {
  private static final TaskType TYPE = new TaskType("replay-samples", Lane.EXPLANATIONS, 10);
  private static final int MAX_SAMPLES = 10;
  private static final int CACHED_WEIGHT = 4 * Replay.MAX_WEIGHT;
  private static final int LEAST_WEIGHT = 1_000;

  private final Studies studies;
  private final SearchPolicy policy;
  private final PackageCache packages;
  private final Blobs blobs;
  private final Cache<Long, Study<Played>> known =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_WEIGHT)
          .<Long, Study<Played>>weigher((revisionId, study) -> LEAST_WEIGHT + weight(study))
          .build();

  SampleReplays(Studies studies, SearchPolicy policy, PackageCache packages, Blobs blobs) {
    this.studies = studies;
    this.policy = policy;
    this.packages = packages;
    this.blobs = blobs;
  }

  /** The samples that have a replay. They share one page, and so the weight of one replay. */
  public record Played(List<Sample> samples) {}

  public record Sample(int number, Replay replay) {}

  public Study<Played> of(Published problem) {
    Study<Played> study = known.getIfPresent(problem.revisionId());
    return study != null ? study : load(problem);
  }

  static int weight(Study<Played> study) {
    Played played = study.result();
    return played == null
        ? 0
        : (int) played.samples().stream().mapToLong(sample -> sample.replay().weight()).sum();
  }

  /** So that the first reader need not wait. */
  void prepare(@Observes RevisionPublished event) {
    ask(event.problem());
  }

  @Produces
  Task task() {
    return new Studying(
        TYPE, studies, (explainer, material) -> play(explainer, material.content()));
  }

  /** One at a time, so that those who come together share one copy. */
  private synchronized Study<Played> load(Published problem) {
    Study<Played> study = known.getIfPresent(problem.revisionId());
    if (study == null) {
      study = ask(problem);
      if (study.result() != null) {
        known.put(problem.revisionId(), study);
      }
    }
    return study;
  }

  private Study<Played> ask(Published problem) {
    Content content = problem.content();
    if (!policy.hasEngine(content)) {
      return new Study<>(new Played(List.of()), null);
    }
    String key = content.withTests(samples(content)).gradingKey();
    return studies.ask(new Studies.Question(TYPE, key, problem.revisionId(), null), Played.class);
  }

  private Played play(Explainer explainer, Content content)
      throws ProblemException, IOException, InterruptedException {
    ProblemPackage definition = packages.definition(content);
    List<StoredTest> samples = samples(content);
    var played = new ArrayList<Sample>();
    long room = Replay.MAX_WEIGHT;
    for (int index = 0; index < samples.size(); index++) {
      Blobs.Excerpt input = blobs.excerpt(samples.get(index).input());
      Replay replay =
          input.cut()
              ? null
              : explainer.replay(definition, input.text(), Priority.BACKGROUND).orElse(null);
      if (replay != null && replay.weight() <= room) {
        room -= replay.weight();
        played.add(new Sample(index + 1, replay));
      }
    }
    return new Played(played);
  }

  private static List<StoredTest> samples(Content content) {
    return content.tests().stream().filter(StoredTest::sample).limit(MAX_SAMPLES).toList();
  }
}
