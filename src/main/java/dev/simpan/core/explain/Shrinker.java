package dev.simpan.core.explain;

import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes a failing input smaller, by the cuts that the engine offers, while it still fails. */
final class Shrinker {
  /** What must stay true of the input. */
  @FunctionalInterface
  interface Goal {
    boolean holdsFor(Observation seen) throws ProblemException, IOException, InterruptedException;
  }

  private final InputSource inputSource;
  private final ProgramUnderTest underTest;

  Shrinker(InputSource inputSource, ProgramUnderTest underTest) {
    this.inputSource = inputSource;
    this.underTest = underTest;
  }

  Observation shrink(Observation start, Goal goal, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    Observation best = start;
    // Also ends the shrinking for an engine whose offers go round in a circle.
    var tried = new HashSet<>(Set.of(start.input().hashCode()));
    List<String> offers = inputSource.smallerThan(best.input());
    int skipped = 0;
    int next = 0;
    while (next < offers.size() && effort.isLeft()) {
      String offer = offers.get((skipped + next++) % offers.size());
      Optional<SolvedInput> example =
          tried.add(offer.hashCode()) ? inputSource.solved(offer) : Optional.empty();
      if (example.isEmpty()) {
        continue;
      }
      Observation seen = underTest.observe(example.get());
      if (goal.holdsFor(seen)) {
        // After a slight gain, the bolder cuts that have just failed will most likely fail again.
        boolean slight = offer.length() > best.input().length() * 0.9;
        skipped = slight ? (skipped + next - 1) % offers.size() : 0;
        best = seen;
        offers = inputSource.smallerThan(offer);
        skipped = Math.max(0, Math.min(skipped, offers.size() - 1));
        next = 0;
      }
    }
    return best;
  }
}
