package dev.simpan.core.explain;

import dev.simpan.core.explain.input.EngineInputs;
import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.input.Shrinker;
import dev.simpan.core.explain.naming.MistakeNamer;
import dev.simpan.core.explain.naming.RuleSweep;
import dev.simpan.core.explain.naming.WrongRules;
import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One search: find a failure, shrink it, confirm it, and name the mistake. */
final class CounterexampleSearch {
  /** Shrinking can get stuck, so it starts again from other failures while that is cheap. */
  private static final int MOST_STARTS = 4;

  private static final int SMALL_ENOUGH = 48;
  private static final int SHORT_ENOUGH_TO_SHRINK = 2000;
  private static final int RESTARTS_DIVISOR = 30;
  private static final int SHRINKING_DIVISOR = 2;
  private static final int NAMING_DIVISOR = 3;
  private static final int SWEEP_DIVISOR = 6;
  private static final int MOST_LEADS = 6;

  /** A small failure that an ordinary run has repeated. */
  record Finding(Observation failure, TestRun run, Optional<NamedMistake> mistake) {}

  private final InputSource inputSource;
  private final WrongRules wrongRules;
  private final RuleSweep sweep;
  private final ProgramUnderTest underTest;
  private final FailureFinder finder;
  private final Shrinker shrinker;
  private final MistakeNamer namer;

  CounterexampleSearch(
      InputSource inputSource,
      ProgramUnderTest underTest,
      OutputChecker checker,
      List<String> caughtOthers)
      throws ProblemException, IOException, InterruptedException {
    this.inputSource = inputSource;
    this.underTest = underTest;
    this.finder = new FailureFinder(inputSource, underTest, caughtOthers);
    this.shrinker = new Shrinker(inputSource, underTest);
    this.wrongRules = new WrongRules(inputSource, checker);
    this.sweep = new RuleSweep(wrongRules, inputSource, underTest);
    this.namer = new MistakeNamer(wrongRules, inputSource, underTest, shrinker);
  }

  Optional<Finding> run(Verdict judged, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    while (effort.isLeft()) {
      Optional<Observation> failure = finder.next(judged, effort);
      if (failure.isEmpty()) {
        break;
      }
      Optional<Finding> first = confirmAndName(smallestLike(failure.get(), effort), effort);
      if (first.isPresent()) {
        // A submission that crashed or ran out of time is best explained by just that.
        boolean wrongAnswer = judged == Verdict.WA || first.get().run().verdict() == Verdict.WA;
        return wrongAnswer && first.get().mistake().isEmpty()
            ? anotherWithAName(first.get(), effort).or(() -> first)
            : first;
      }
    }
    return Optional.empty();
  }

  /**
   * For a program that is over the limit on this input. Each step of shrinking would cost the whole
   * limit, so a long input gives way only to a short one that is too slow as well.
   */
  Optional<Finding> fromTooSlow(SolvedInput tooSlow, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    var known = new Observation(tooSlow, "", Verdict.TLE, "");
    Optional<Observation> start =
        tooSlow.input().length() <= SHORT_ENOUGH_TO_SHRINK
            ? Optional.of(known)
            : finder.amongModest(Verdict.TLE, effort);
    if (start.isEmpty() && inputSource instanceof EngineInputs) {
      // An engine's inputs are never very long, and its cuts are bold.
      start = Optional.of(known);
    }
    if (start.isPresent()) {
      Observation shrunk =
          shrinker.shrink(start.get(), known::failsLike, effort.anotherShare(SHRINKING_DIVISOR));
      Optional<Finding> small = confirmAndName(shrunk, effort);
      if (small.isPresent()) {
        return small;
      }
    }
    return confirmAndName(known, effort);
  }

  private Observation smallestLike(Observation first, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    SearchBudget restarts = effort.anotherShare(RESTARTS_DIVISOR);
    Observation best =
        shrinker.shrink(first, first::failsLike, effort.anotherShare(SHRINKING_DIVISOR));
    for (int starts = 1; starts < MOST_STARTS && best.input().length() > SMALL_ENOUGH; starts++) {
      Optional<Observation> another = finder.next(first::failsLike, restarts);
      if (another.isEmpty()) {
        break;
      }
      Observation shrunk = shrinker.shrink(another.get(), first::failsLike, restarts);
      if (shrunk.input().length() == best.input().length()) {
        break;
      }
      best = shrunk.input().length() < best.input().length() ? shrunk : best;
    }
    return best;
  }

  private Optional<Finding> confirmAndName(Observation failure, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    Optional<TestRun> run = underTest.confirm(failure);
    if (run.isEmpty() || !inputSource.standsBy(failure.example())) {
      return Optional.empty();
    }
    Optional<NamedMistake> mistake =
        run.get().verdict() == Verdict.WA && failure.verdict() == Verdict.WA
            ? namer.name(failure, effort.anotherShare(NAMING_DIVISOR))
            : Optional.empty();
    return Optional.of(new Finding(failure, run.get(), mistake));
  }

  /** Of two mistakes, the first to be found need not be the one that has a name. */
  private Optional<Finding> anotherWithAName(Finding nameless, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    Observation last = nameless.failure();
    SearchBudget patience = effort.anotherShare(NAMING_DIVISOR);
    for (int leads = 0; leads < MOST_LEADS && patience.isLeft(); leads++) {
      sweep.close(wrongRules.reproducing(last));
      Optional<RuleSweep.Lead> lead = sweep.next(effort.anotherShare(SWEEP_DIVISOR));
      if (lead.isEmpty()) {
        break;
      }
      List<NamedMistake> mistakes = lead.get().mistakes();
      last =
          shrinker.shrink(
              lead.get().failure(),
              seen ->
                  seen.verdict() == Verdict.WA && !wrongRules.reproducing(seen, mistakes).isEmpty(),
              effort.anotherShare(SHRINKING_DIVISOR));
      Optional<Finding> found = confirmAndName(last, effort);
      if (found.flatMap(Finding::mistake).isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
