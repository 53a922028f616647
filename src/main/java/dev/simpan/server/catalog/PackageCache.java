package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lays stored revisions out on this node's disk, in the form that {@code core} works on. */
@Singleton
public class PackageCache {
  private static final int CACHED_DEFINITIONS = 200;

  private final Blobs blobs;
  private final Cache<Path, ProblemPackage> definitions =
      Caffeine.newBuilder().maximumSize(CACHED_DEFINITIONS).build();

  PackageCache(Blobs blobs) {
    this.blobs = blobs;
  }

  public ProblemPackage definition(RevisionContent content) throws IOException {
    return definitions.get(blobs.tree(content.filesKey(), content.files()), ProblemPackage::read);
  }

  /** The problem with only these of its tests, which are fetched if they are not here yet. */
  public Problem problem(RevisionContent content, List<RevisionTest> tests) throws IOException {
    var cases = new ArrayList<TestCase>();
    for (RevisionTest test : tests) {
      cases.add(testCase(test));
    }
    return new Problem(definition(content), content.settings().limits(), cases);
  }

  public TestCase testCase(RevisionTest test) throws IOException {
    return testCase(test, new Blobs.Batch());
  }

  /** For a test whose files may not be stored yet. */
  public TestCase testCase(RevisionTest test, Blobs.Batch unstored) throws IOException {
    return new TestCase(
        test.name(),
        test.sample(),
        blobs.file(test.input(), unstored),
        blobs.file(test.answer(), unstored),
        test.checkerArguments());
  }

  /** Most problems have none, and their packages are not read for it. */
  public Scoring scoring(RevisionContent content) throws IOException {
    return content.keys().scoring().isEmpty() ? Scoring.PASS_FAIL : definition(content).scoring();
  }

  /** Its samples' inputs and answers are then the interactor's secrets. */
  public boolean isInteractive(RevisionContent content) {
    try {
      return definition(content).isInteractive();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
