package dev.simpan.core.explain.input;

import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes a failing input smaller, by the cuts that its source offers, while it still fails. */
public final class Shrinker {
  /** What must stay true of the input. */
  @FunctionalInterface
  public interface Goal {
    boolean holdsFor(Observation seen) throws ProblemException, IOException, InterruptedException;
  }

  /** A short input that has stopped getting shorter is not worth the whole effort. */
  private static final int SHORT = 100;

  private static final int STALL_DIVISOR = 10;

  private final InputSource inputSource;
  private final ProgramUnderTest underTest;

  public Shrinker(InputSource inputSource, ProgramUnderTest underTest) {
    this.inputSource = inputSource;
    this.underTest = underTest;
  }

  public Observation shrink(Observation start, Goal goal, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    Observation best = start;
    // Also ends the shrinking for a source whose offers go round in a circle.
    var tried = new HashSet<>(Set.of(start.input().hashCode()));
    List<String> offers = inputSource.smallerThan(best.input());
    int skipped = 0;
    int next = 0;
    SearchBudget stalling = effort.anotherShare(STALL_DIVISOR);
    while (next < offers.size()
        && effort.isLeft()
        && (stalling.isLeft() || best.input().length() > SHORT)) {
      String offer = offers.get((skipped + next++) % offers.size());
      Optional<SolvedInput> example =
          tried.add(offer.hashCode()) ? inputSource.solved(offer) : Optional.empty();
      if (example.isEmpty()) {
        continue;
      }
      Observation seen = underTest.observe(example.get());
      if (goal.holdsFor(seen) && inputSource.standsBy(seen.example())) {
        // After a slight gain, the bolder cuts that have just failed will most likely fail again.
        boolean slight = offer.length() > best.input().length() * 0.9;
        skipped = slight ? (skipped + next - 1) % offers.size() : 0;
        if (offer.length() < best.input().length()) {
          stalling = effort.anotherShare(STALL_DIVISOR);
        }
        best = seen;
        offers = inputSource.smallerThan(offer);
        skipped = Math.max(0, Math.min(skipped, offers.size() - 1));
        next = 0;
      }
    }
    return best;
  }
}
