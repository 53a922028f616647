package dev.simpan.server.analysis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.publishing.RevisionPublished;
import dev.simpan.server.queue.Task;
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
  private static final int MAX_SAMPLES = 10;
  private static final int CACHED_WEIGHT = 4 * Replay.MAX_WEIGHT;
  private static final int LEAST_WEIGHT = 1_000;

  private final AnalysisStore analyses;
  private final SearchPolicy policy;
  private final PackageCache packages;
  private final Blobs blobs;
  private final Cache<Long, Available> known =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_WEIGHT)
          .<Long, Available>weigher((revisionId, replays) -> LEAST_WEIGHT + replays.weight())
          .build();

  SampleReplays(AnalysisStore analyses, SearchPolicy policy, PackageCache packages, Blobs blobs) {
    this.analyses = analyses;
    this.policy = policy;
    this.packages = packages;
    this.blobs = blobs;
  }

  /** The samples that have a replay. They share one page, and so the weight of one replay. */
  public record Played(List<SampleReplay> samples) {}

  public record SampleReplay(int number, Replay replay) {}

  /** None while they are being made, or after a failure. */
  public record Available(List<SampleReplay> samples, boolean pending) {
    int weight() {
      return (int) samples.stream().mapToLong(sample -> sample.replay().weight()).sum();
    }
  }

  public Available of(PublishedProblem problem) {
    Available replays = known.getIfPresent(problem.revisionId());
    return replays != null ? replays : load(problem);
  }

  /** So that the first reader need not wait. */
  void prepare(@Observes RevisionPublished event) {
    ask(event.problem());
  }

  @Produces
  Task task() {
    return new AnalysisTask<>(
        AnalysisKind.SAMPLE_REPLAYS,
        analyses,
        (core, material) -> play(new Explainer(core), material.content()));
  }

  /** One at a time, so that those who come together share one copy. */
  private synchronized Available load(PublishedProblem problem) {
    Available replays = known.getIfPresent(problem.revisionId());
    if (replays != null) {
      return replays;
    }
    CachedAnalysis<Played> analysis = ask(problem);
    Played played = analysis.result();
    if (played == null) {
      return new Available(List.of(), analysis.pending());
    }
    replays = new Available(played.samples(), false);
    known.put(problem.revisionId(), replays);
    return replays;
  }

  private CachedAnalysis<Played> ask(PublishedProblem problem) {
    RevisionContent content = problem.content();
    if (!policy.hasEngine(content)) {
      return new CachedAnalysis<>(new Played(List.of()), null);
    }
    return analyses.ask(AnalysisKind.SAMPLE_REPLAYS, problem, null);
  }

  private Played play(Explainer explainer, RevisionContent content)
      throws ProblemException, IOException, InterruptedException {
    ProblemPackage definition = packages.definition(content);
    List<RevisionTest> samples = samples(content);
    var played = new ArrayList<SampleReplay>();
    long room = Replay.MAX_WEIGHT;
    for (int index = 0; index < samples.size(); index++) {
      Blobs.Excerpt input = blobs.excerpt(samples.get(index).input());
      Replay replay =
          input.cut()
              ? null
              : explainer.replay(definition, input.text(), Priority.BACKGROUND).orElse(null);
      if (replay != null && replay.weight() <= room) {
        room -= replay.weight();
        played.add(new SampleReplay(index + 1, replay));
      }
    }
    return new Played(played);
  }

  static List<RevisionTest> samples(RevisionContent content) {
    return content.tests().stream().filter(RevisionTest::sample).limit(MAX_SAMPLES).toList();
  }
}
