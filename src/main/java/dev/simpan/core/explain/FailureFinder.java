package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tries generated inputs, small ones first, until the program fails one. */
final class FailureFinder {
  private static final int MEDIUM_SIZE = 45;
  private static final int LARGEST_SIZE = 100;
  private static final int BATCH = 4;

  /** A large input costs as much as dozens of small ones, and shows few mistakes that they miss. */
  private static final int LARGE_EVERY = 6;

  /**
   * The share of the budget spent on finding the submission's own verdict once another is found.
   */
  private static final int PATIENCE_DIVISOR = 10;

  private final InputSource inputSource;
  private final ProgramUnderTest underTest;
  private final Deque<GeneratedInput> waiting = new ArrayDeque<>();
  private int batches;

  FailureFinder(InputSource inputSource, ProgramUnderTest underTest) {
    this.inputSource = inputSource;
    this.underTest = underTest;
  }

  /** The next failure, with the wanted verdict if one comes soon enough. */
  Optional<Observation> next(Verdict wanted, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    Optional<Observation> first = next(Observation::failed, effort);
    if (first.isEmpty() || first.get().verdict() == wanted || wanted == Verdict.AC) {
      return first;
    }
    return next(seen -> seen.verdict() == wanted, effort.anotherShare(PATIENCE_DIVISOR))
        .or(() -> first);
  }

  Optional<Observation> next(Predicate<Observation> wanted, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    while (effort.isLeft()) {
      if (waiting.isEmpty()) {
        waiting.addAll(nextBatch());
      } else {
        Observation seen = underTest.observe(SolvedInput.of(waiting.remove()));
        if (wanted.test(seen)) {
          return Optional.of(seen);
        }
      }
    }
    return Optional.empty();
  }

  private List<GeneratedInput> nextBatch()
      throws ProblemException, IOException, InterruptedException {
    batches++;
    if (batches <= MEDIUM_SIZE || batches % LARGE_EVERY != 0) {
      int ceiling = Math.min(batches, MEDIUM_SIZE);
      return inputSource.fresh(BATCH, 1 + ceiling / 4, ceiling, List.of());
    }
    int minSize = batches % (3 * LARGE_EVERY) == 0 ? MEDIUM_SIZE : LARGEST_SIZE;
    return inputSource.fresh(1, minSize, LARGEST_SIZE, List.of());
  }
}
