package dev.simpan.core.explain;

import dev.simpan.core.explain.Catalogue.Prediction;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.core.problem.engine.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Names the wrong rule behind a counterexample. No name is better than a wrong one, so a rule must
 * pass all of these:
 *
 * <ol>
 *   <li>It gives the program's output on the counterexample.
 *   <li>The program is never right where the rule is wrong.
 *   <li>It gives the program's wrong output on fresh inputs too, and on more inputs than any other
 *       rule does.
 *   <li>It does so on most of the fresh inputs where it matters.
 *   <li>The failures that it does not reproduce shrink to a second, separate mistake.
 * </ol>
 */
final class Namer {
  static final int MIN_SIZE = 5;
  static final int MAX_SIZE = 40;
  private static final int BATCH = 10;
  private static final int MOST_INPUTS = 4000;
  private static final int MOST_MATCHES = 12;
  private static final int FEWEST_MATCHES = 2;

  /** The longer the matches take to find, the fewer are asked for. */
  private static final int INPUTS_PER_WAIVED_MATCH = 200;

  /** The program also runs where no suspect matters, to show a mistake wider than any of them. */
  private static final int UNBIASED_INPUTS = 80;

  private static final int UNBIASED_DIVISOR = 20;
  private static final int SURPRISES_TRACED = 2;

  private final Catalogue catalogue;
  private final Cases cases;
  private final Subject subject;
  private final Shrinker shrinker;

  Namer(Catalogue catalogue, Cases cases, Subject subject, Shrinker shrinker) {
    this.catalogue = catalogue;
    this.cases = cases;
    this.subject = subject;
    this.shrinker = shrinker;
  }

  Optional<Mistake> name(Observation counterexample, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    List<Suspect> suspects = uncleared(counterexample);
    Optional<Suspect> culprit = question(suspects, effort).filter(Suspect::mostlyComesTrue);
    if (culprit.isPresent() && surprisesHaveAnotherCause(culprit.get(), counterexample, effort)) {
      return Optional.of(culprit.get().mistake());
    }
    return FormatFault.behind(counterexample, subject.remembered());
  }

  /** Runs the program on fresh inputs where the suspects matter, until one of them stands out. */
  private Optional<Suspect> question(List<Suspect> suspects, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    Effort unbiased = effort.anotherShare(UNBIASED_DIVISOR);
    for (int tried = 0;
        tried < MOST_INPUTS && !suspects.isEmpty() && effort.isLeft();
        tried += BATCH) {
      boolean runAnyway = tried < UNBIASED_INPUTS && unbiased.isLeft();
      int needed = Math.max(FEWEST_MATCHES, MOST_MATCHES - tried / INPUTS_PER_WAIVED_MATCH);
      Optional<Suspect> leader = leader(suspects, needed);
      if (leader.isPresent() && !runAnyway) {
        return leader;
      }
      for (Sample sample : cases.fresh(BATCH, MIN_SIZE, MAX_SIZE, mistakesOf(suspects))) {
        List<Prediction> predictions = catalogue.predict(sample, mistakesOf(suspects));
        if (runAnyway || isTelling(predictions, suspects)) {
          weigh(suspects, predictions, subject.observe(Case.of(sample)), true);
        }
      }
      suspects.removeIf(Suspect::isCleared);
    }
    return leader(suspects, FEWEST_MATCHES);
  }

  /** Once the suspects have matches enough, only an input that tells them apart is worth a run. */
  private static boolean isTelling(List<Prediction> predictions, List<Suspect> suspects) {
    return suspects.stream().anyMatch(suspect -> suspect.freshMatches() >= MOST_MATCHES)
        ? predictions.stream().map(Prediction::output).distinct().count() > 1
        : predictions.stream().anyMatch(Prediction::matters);
  }

  private static Optional<Suspect> leader(List<Suspect> suspects, int freshMatches) {
    int most = suspects.stream().mapToInt(Suspect::matches).max().orElse(0);
    List<Suspect> best = suspects.stream().filter(suspect -> suspect.matches() == most).toList();
    return best.stream()
        .filter(only -> best.size() == 1 && only.freshMatches() >= freshMatches)
        .findAny();
  }

  private static List<Mistake> mistakesOf(List<Suspect> suspects) {
    return suspects.stream().map(Suspect::mistake).toList();
  }

  private void weigh(
      List<Suspect> suspects, List<Prediction> predictions, Observation seen, boolean fresh)
      throws ProblemException, IOException {
    for (int index = 0; index < suspects.size(); index++) {
      Prediction prediction = predictions.get(index);
      suspects.get(index).note(prediction, seen, catalogue.cameTrue(prediction, seen), fresh);
    }
  }

  /**
   * A second mistake shrinks to an input on which the suspect does not matter, and has an
   * explanation of its own or shows in another kind of event. A mistake that only resembles the
   * suspect does neither.
   */
  private boolean surprisesHaveAnotherCause(
      Suspect suspect, Observation counterexample, Effort effort)
      throws ProblemException, IOException, InterruptedException {
    Mistake mistake = suspect.mistake();
    for (Observation surprise : suspect.surprises().stream().limit(SURPRISES_TRACED).toList()) {
      Observation core =
          shrinker.shrink(
              surprise,
              seen ->
                  seen.failsLike(surprise)
                      && !catalogue.cameTrue(catalogue.predict(seen.example(), mistake), seen),
              effort);
      boolean separate =
          !core.finished()
              || FormatFault.of(core).isPresent()
              || !uncleared(core).isEmpty()
              || (!suspect.isPartOfAWiderMistake()
                  && catalogue.isElsewhere(core.example(), mistake, counterexample.example()));
      if (!separate || catalogue.predict(core.example(), mistake).matters()) {
        return false;
      }
    }
    return true;
  }

  /** The rules that give this wrong output, and that no earlier run has cleared. */
  private List<Suspect> uncleared(Observation failure)
      throws ProblemException, IOException, InterruptedException {
    var suspects = new ArrayList<Suspect>();
    catalogue.reproducing(failure).forEach(mistake -> suspects.add(new Suspect(mistake)));
    for (Observation seen : subject.remembered()) {
      if (!suspects.isEmpty()) {
        weigh(suspects, catalogue.predict(seen.example(), mistakesOf(suspects)), seen, false);
        suspects.removeIf(Suspect::isCleared);
      }
    }
    return suspects;
  }
}
