package dev.simpan.server.explanation;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;

/** Says on which revisions programs are searched, and for how long. */
@Singleton
public class SearchPolicy {
  private final PackageCache packages;
  private final ExplanationConfig config;

  SearchPolicy(PackageCache packages, ExplanationConfig config) {
    this.packages = packages;
    this.config = config;
  }

  /** The key under which a problem's submissions are searched now. Empty if they are not. */
  public Optional<String> basis(PublishedProblem problem) {
    return problem.policy().explanations() ? basis(problem.content()) : Optional.empty();
  }

  /** Empty where no search is possible. */
  Optional<String> basis(RevisionContent content) {
    return config.effort().isZero() || !hasEngine(content)
        ? Optional.empty()
        : Optional.of(content.explanationKey());
  }

  Duration effortFor(Verdict verdict) {
    return config.effortFor(verdict);
  }

  public boolean hasEngine(RevisionContent content) {
    try {
      return packages.definition(content).engine().isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
