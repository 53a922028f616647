package dev.simpan.core.explain;

import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tries inputs until the program fails one: first those that caught others, then small ones. */
final class FailureFinder {
  private static final int BATCH = 10;
  private static final int MOST_MODEST = 200;

  /**
   * The share of the budget spent on finding the submission's own verdict once another is found.
   */
  private static final int PATIENCE_DIVISOR = 10;

  private final InputSource inputSource;
  private final ProgramUnderTest underTest;
  private final Deque<String> caughtOthers;

  FailureFinder(InputSource inputSource, ProgramUnderTest underTest, List<String> caughtOthers) {
    this.inputSource = inputSource;
    this.underTest = underTest;
    this.caughtOthers = new ArrayDeque<>(caughtOthers);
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
    while (effort.isLeft() || !caughtOthers.isEmpty()) {
      boolean known = !caughtOthers.isEmpty();
      Optional<SolvedInput> example =
          known ? inputSource.solved(caughtOthers.remove()) : inputSource.next(effort);
      if (example.isEmpty() && !known) {
        break;
      }
      Optional<Observation> seen = example.isEmpty() ? Optional.empty() : on(example.get(), wanted);
      if (seen.isPresent()) {
        return seen;
      }
    }
    return Optional.empty();
  }

  /** A brief look for this verdict that tries no large input. */
  Optional<Observation> amongModest(Verdict wanted, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    SearchBudget patience = effort.anotherShare(PATIENCE_DIVISOR);
    for (int tried = 0; tried < MOST_MODEST && patience.isLeft(); tried += BATCH) {
      for (GeneratedInput sample : inputSource.fresh(BATCH, List.of())) {
        Optional<Observation> seen = on(SolvedInput.of(sample), one -> one.verdict() == wanted);
        if (seen.isPresent()) {
          return seen;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Observation> on(SolvedInput example, Predicate<Observation> wanted)
      throws ProblemException, IOException, InterruptedException {
    Observation seen = underTest.observe(example);
    return wanted.test(seen) && inputSource.standsBy(example)
        ? Optional.of(seen)
        : Optional.empty();
  }
}
