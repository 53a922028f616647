package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import java.io.IOException;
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

  public ProblemPackage definition(Content content) throws IOException {
    return definitions.get(blobs.tree(content.filesKey(), content.files()), ProblemPackage::read);
  }

  /** The problem with only these of its tests, which are fetched if they are not here yet. */
  public Problem problem(Content content, List<StoredTest> tests) throws IOException {
    var cases = new ArrayList<TestCase>();
    for (StoredTest test : tests) {
      cases.add(
          new TestCase(
              test.name(),
              test.sample(),
              blobs.file(test.input()),
              blobs.file(test.answer()),
              test.checkerArguments()));
    }
    return new Problem(definition(content), content.profile().limits(), cases);
  }
}
