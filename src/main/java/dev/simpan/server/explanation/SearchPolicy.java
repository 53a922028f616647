package dev.simpan.server.explanation;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.database.StartupException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;

/** Says on which revisions programs are searched, and for how long. */
@Singleton
class SearchPolicy {
  private final PackageCache packages;
  private final SearchSettings settings;

  SearchPolicy(PackageCache packages) throws StartupException {
    this.packages = packages;
    this.settings = SearchSettings.from(System.getenv());
  }

  /**
   * What a counterexample depends on. Tests are no part of it, so an explanation outlasts a change
   * to them. Empty where there are no searches.
   */
  Optional<String> basis(Content content) {
    if (settings.effort().isZero() || !content.profile().explained() || !hasEngine(content)) {
      return Optional.empty();
    }
    Limits limits = content.profile().limits();
    return Optional.of(
        "%s/%s/%s/%s"
            .formatted(
                content.checkerKey(), limits.timeMs(), limits.memoryMiB(), limits.outputMiB()));
  }

  Duration effortFor(Verdict verdict) {
    return settings.effortFor(verdict);
  }

  boolean hasEngine(Content content) {
    try {
      return packages.definition(content).engine().isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
