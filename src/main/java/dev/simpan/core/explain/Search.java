package dev.simpan.core.explain;

import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.Mistake;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;

/** One search: find a failure, shrink it, confirm it, and name the mistake. */
final class Search {
  /** Shrinking can get stuck, so it starts again from other failures while that is cheap. */
  private static final int MOST_STARTS = 4;

  private static final int SMALL_ENOUGH = 48;
  private static final int RESTARTS_DIVISOR = 30;
  private static final int SHRINKING_DIVISOR = 2;
  private static final int NAMING_DIVISOR = 3;

  private final BoxedEngine engine;
  private final Subject subject;
  private final Finder finder;
  private final Shrinker shrinker;
  private final Namer namer;

  Search(BoxedEngine engine, Cases cases, Subject subject, Grader grader)
      throws ProblemException, IOException, InterruptedException {
    this.engine = engine;
    this.subject = subject;
    this.finder = new Finder(cases, subject);
    this.shrinker = new Shrinker(cases, subject);
    this.namer = new Namer(new Catalogue(engine, grader), cases, subject, shrinker);
  }

  Explanation run(Verdict judged, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    while (effort.isLeft()) {
      Optional<Observation> failure = finder.next(judged, effort);
      if (failure.isEmpty()) {
        break;
      }
      Observation smallest = smallestLike(failure.get(), effort);
      Optional<TestRun> run = subject.confirm(smallest);
      if (run.isPresent()) {
        Counterexample found = describe(smallest, run.get(), effort);
        return new Explanation(Explanation.Status.FOUND, subject.runs(), found);
      }
    }
    return new Explanation(Explanation.Status.NONE, subject.runs(), null);
  }

  private Observation smallestLike(Observation first, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    Effort restarts = effort.anotherShare(RESTARTS_DIVISOR);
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

  private Counterexample describe(Observation failure, TestRun run, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    Optional<Mistake> mistake =
        run.verdict() == Verdict.WA && failure.verdict() == Verdict.WA
            ? namer.name(failure, effort.anotherShare(NAMING_DIVISOR))
            : Optional.empty();
    Replay replay = Replay.of(engine, failure.input()).orElse(null);
    if (replay != null && mistake.isPresent()) {
      replay = replay.pointingAt(mistake.get(), engine, failure.input());
    }
    return new Counterexample(
        failure.input(),
        failure.expected(),
        run.output(),
        run.verdict(),
        Stream.concat(run.run().notes().stream(), run.details().stream()).toList(),
        run.run().crashLine(),
        mistake.orElse(null),
        replay);
  }
}
