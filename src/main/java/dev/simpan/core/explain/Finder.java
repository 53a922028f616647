package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.ProblemException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;

/** Tries generated inputs, small ones first, until the program fails one. */
final class Finder {
  private static final int MEDIUM_SIZE = 45;
  private static final int LARGEST_SIZE = 100;
  private static final int TRIES_PER_SIZE = 4;

  /** A large input costs as much as dozens of small ones, and shows few mistakes that they miss. */
  private static final int LARGE_EVERY = 25;

  /**
   * The share of the budget spent on finding the submission's own verdict once another is found.
   */
  private static final int PATIENCE_DIVISOR = 20;

  private final Cases cases;
  private final Subject subject;
  private int tried;

  Finder(Cases cases, Subject subject) {
    this.cases = cases;
    this.subject = subject;
  }

  /** The next failure, with the wanted verdict if one comes soon enough. */
  Optional<Observation> next(Verdict wanted, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    Optional<Observation> first = next(Observation::failed, effort);
    if (first.isEmpty() || first.get().verdict() == wanted || wanted == Verdict.AC) {
      return first;
    }
    return next(seen -> seen.verdict() == wanted, effort.anotherShare(PATIENCE_DIVISOR))
        .or(() -> first);
  }

  Optional<Observation> next(Predicate<Observation> wanted, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    while (effort.isLeft()) {
      Optional<Case> example = nextCase();
      if (example.isPresent()) {
        Observation seen = subject.observe(example.get());
        if (wanted.test(seen)) {
          return Optional.of(seen);
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Case> nextCase() throws ProblemException, IOException, InterruptedException {
    int size = 1 + tried++ / TRIES_PER_SIZE;
    if (size <= MEDIUM_SIZE || tried % LARGE_EVERY != 0) {
      int ceiling = Math.min(size, MEDIUM_SIZE);
      return cases.fresh(1 + ceiling / 4, ceiling);
    }
    return cases.fresh(tried % (3 * LARGE_EVERY) == 0 ? MEDIUM_SIZE : LARGEST_SIZE, LARGEST_SIZE);
  }
}
