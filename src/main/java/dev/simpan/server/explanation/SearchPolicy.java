package dev.simpan.server.explanation;

import dev.simpan.core.explain.Readiness;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Says on which revisions programs are searched, and for how long. */
@Singleton
public class SearchPolicy {
  /** A search of an accepted program that finds nothing on fewer inputs has shown little. */
  public static final int ENOUGH_INPUTS = 100;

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
  public Optional<String> basis(RevisionContent content) {
    return config.effort().isZero() || lackOf(content).isPresent()
        ? Optional.empty()
        : Optional.of(content.explanationKey());
  }

  public Duration effortFor(Verdict verdict) {
    return config.effortFor(verdict);
  }

  /** The part of a package without which there is no search. */
  public Optional<Message> lackOf(RevisionContent content) {
    return Readiness.lackOf(definition(content));
  }

  public boolean hasEngine(RevisionContent content) {
    return definition(content).engine().isPresent();
  }

  /** An engine needs no test, and gets none, so that no hidden one can come out of its search. */
  public Problem searched(RevisionContent content) throws IOException {
    return packages.problem(content, hasEngine(content) ? List.of() : content.tests());
  }

  private ProblemPackage definition(RevisionContent content) {
    try {
      return packages.definition(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
