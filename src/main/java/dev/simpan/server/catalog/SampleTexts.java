package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.io.Interaction;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.CatalogApi.ProblemSample;
import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All of a revision's samples, for the API. Those who ask share one copy. */
@Singleton
class SampleTexts {
  private static final int ALL_SAMPLES_BYTES = 4 * 1024 * 1024;
  private static final int CACHED_CHARACTERS = 2 * ALL_SAMPLES_BYTES;
  private static final int LEAST_WEIGHT = 50;

  private final Blobs blobs;
  private final PackageCache packages;
  private final Cache<Long, List<ProblemSample>> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .<Long, List<ProblemSample>>weigher((revisionId, samples) -> weight(samples))
          .softValues()
          .build();

  SampleTexts(Blobs blobs, PackageCache packages) {
    this.packages = packages;
    this.blobs = blobs;
  }

  List<ProblemSample> of(PublishedProblem problem) {
    return cache.get(problem.revisionId(), unused -> read(problem.content()));
  }

  /** In the form of {@code .interaction} files. */
  List<String> dialogues(PublishedProblem problem) throws IOException {
    var texts = new ArrayList<String>();
    for (Path file :
        packages.definition(problem.content()).sampleDialogues().stream()
            .limit(StatementViews.MAX_DIALOGUES)
            .toList()) {
      texts.add(SafeText.head(file, Interaction.MAX_BYTES));
    }
    return texts;
  }

  private synchronized List<ProblemSample> read(RevisionContent content) {
    if (packages.isInteractive(content)) {
      return List.of();
    }
    var samples = content.tests().stream().filter(RevisionTest::sample).toList();
    return samples.stream()
        .map(test -> sample(test, ALL_SAMPLES_BYTES / 2 / samples.size()))
        .toList();
  }

  private ProblemSample sample(RevisionTest test, int maxBytes) {
    var input = blobs.excerpt(test.input(), maxBytes);
    var answer = blobs.excerpt(test.answer(), maxBytes);
    return new ProblemSample(input.text(), answer.text(), input.cut() || answer.cut());
  }

  private static int weight(List<ProblemSample> samples) {
    return samples.stream()
        .mapToInt(sample -> LEAST_WEIGHT + sample.input().length() + sample.answer().length())
        .sum();
  }
}
