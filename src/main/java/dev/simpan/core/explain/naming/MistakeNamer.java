package dev.simpan.core.explain.naming;

import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.input.Shrinker;
import dev.simpan.core.explain.naming.WrongRules.Prediction;
import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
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
public final class MistakeNamer {
  private static final int BATCH = 10;
  private static final int MOST_INPUTS = 4000;
  private static final int MOST_MATCHES = 12;
  private static final int FEWEST_MATCHES = 2;

  /** The longer the matches take to find, the fewer are asked for. */
  private static final int INPUTS_PER_WAIVED_MATCH = 200;

  /** The program also runs where no suspect matters, to show a mistake wider than any of them. */
  private static final int UNBIASED_INPUTS = 80;

  private static final int FEWEST_UNBIASED = 30;
  private static final int UNBIASED_DIVISOR = 20;

  /** Two mistakes together can spoil an answer that neither spoils alone, but seldom. */
  private static final int WRONG_ANSWERS_PER_STRAY = 50;

  private final WrongRules wrongRules;
  private final InputSource inputSource;
  private final ProgramUnderTest underTest;
  private final Shrinker shrinker;

  public MistakeNamer(
      WrongRules wrongRules,
      InputSource inputSource,
      ProgramUnderTest underTest,
      Shrinker shrinker) {
    this.wrongRules = wrongRules;
    this.inputSource = inputSource;
    this.underTest = underTest;
    this.shrinker = shrinker;
  }

  public Optional<NamedMistake> name(Observation counterexample, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    List<RuleEvidence> suspects = uncleared(counterexample);
    Optional<RuleEvidence> culprit =
        question(suspects, effort).filter(RuleEvidence::mostlyComesTrue);
    if (culprit.isPresent() && surprisesHaveAnotherCause(culprit.get(), counterexample, effort)) {
      return Optional.of(culprit.get().mistake());
    }
    return FormatFault.behind(counterexample, underTest.remembered());
  }

  /** Runs the program on fresh inputs where the suspects matter, until one of them stands out. */
  private Optional<RuleEvidence> question(List<RuleEvidence> suspects, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    SearchBudget unbiased = effort.anotherShare(UNBIASED_DIVISOR);
    for (int tried = 0;
        tried < MOST_INPUTS && !suspects.isEmpty() && effort.isLeft();
        tried += BATCH) {
      boolean runAnyway = tried < (unbiased.isLeft() ? UNBIASED_INPUTS : FEWEST_UNBIASED);
      int needed = Math.max(FEWEST_MATCHES, MOST_MATCHES - tried / INPUTS_PER_WAIVED_MATCH);
      Optional<RuleEvidence> leader = leader(suspects, needed);
      if (leader.isPresent() && !runAnyway) {
        return leader;
      }
      for (GeneratedInput sample : inputSource.fresh(BATCH, mistakesOf(suspects))) {
        List<Prediction> predictions = wrongRules.predict(sample, mistakesOf(suspects));
        if (runAnyway || isTelling(predictions, suspects)) {
          weigh(suspects, predictions, underTest.observe(SolvedInput.of(sample)), true);
        }
      }
      suspects.removeIf(RuleEvidence::isCleared);
    }
    return leader(suspects, FEWEST_MATCHES);
  }

  /** Once the suspects have matches enough, only an input that tells them apart is worth a run. */
  private static boolean isTelling(List<Prediction> predictions, List<RuleEvidence> suspects) {
    return suspects.stream().anyMatch(suspect -> suspect.freshMatches() >= MOST_MATCHES)
        ? predictions.stream().map(Prediction::output).distinct().count() > 1
        : predictions.stream().anyMatch(Prediction::matters);
  }

  private static Optional<RuleEvidence> leader(List<RuleEvidence> suspects, int freshMatches) {
    int most = suspects.stream().mapToInt(RuleEvidence::matches).max().orElse(0);
    List<RuleEvidence> best =
        suspects.stream().filter(suspect -> suspect.matches() == most).toList();
    return best.stream()
        .filter(only -> best.size() == 1 && only.freshMatches() >= freshMatches)
        .findAny();
  }

  private static List<NamedMistake> mistakesOf(List<RuleEvidence> suspects) {
    return suspects.stream().map(RuleEvidence::mistake).toList();
  }

  private void weigh(
      List<RuleEvidence> suspects, List<Prediction> predictions, Observation seen, boolean fresh)
      throws ProblemException, IOException {
    for (int index = 0; index < suspects.size(); index++) {
      Prediction prediction = predictions.get(index);
      suspects.get(index).note(prediction, seen, wrongRules.cameTrue(prediction, seen), fresh);
    }
  }

  /**
   * A second mistake shrinks to an input on which the suspect does not matter, and has an
   * explanation of its own or shows in another kind of event. A mistake that only resembles the
   * suspect does neither.
   */
  private boolean surprisesHaveAnotherCause(
      RuleEvidence suspect, Observation counterexample, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    NamedMistake mistake = suspect.mistake();
    for (Observation surprise : suspect.surprises()) {
      Observation core =
          shrinker.shrink(
              surprise,
              seen ->
                  seen.failsLike(surprise)
                      && !wrongRules.cameTrue(wrongRules.predict(seen.example(), mistake), seen),
              effort);
      boolean separate =
          !core.finished()
              || FormatFault.of(core).isPresent()
              || isOfASecondRule(core, mistake)
              || (!suspect.isPartOfAWiderMistake()
                  && wrongRules.isElsewhere(core.example(), mistake, counterexample.example()));
      if (!separate || wrongRules.predict(core.example(), mistake).matters()) {
        return false;
      }
    }
    return true;
  }

  /**
   * A program that is wrong everywhere clears no rule. So the two rules must also leave next to
   * none of its wrong answers unaccounted for.
   */
  private boolean isOfASecondRule(Observation failure, NamedMistake first)
      throws ProblemException, IOException, InterruptedException {
    List<Observation> wrongAnswers =
        underTest.remembered().stream().filter(seen -> seen.failed() && seen.finished()).toList();
    for (RuleEvidence second : uncleared(failure)) {
      int strays = 0;
      for (Observation seen : wrongAnswers) {
        List<Prediction> both =
            wrongRules.predict(seen.example(), List.of(first, second.mistake()));
        strays += both.stream().anyMatch(Prediction::matters) ? 0 : 1;
      }
      if (strays <= wrongAnswers.size() / WRONG_ANSWERS_PER_STRAY) {
        return true;
      }
    }
    return false;
  }

  /** The rules that give this wrong output, and that no earlier run has cleared. */
  private List<RuleEvidence> uncleared(Observation failure)
      throws ProblemException, IOException, InterruptedException {
    var suspects = new ArrayList<RuleEvidence>();
    wrongRules.reproducing(failure).forEach(mistake -> suspects.add(new RuleEvidence(mistake)));
    for (Observation seen : underTest.remembered()) {
      if (!suspects.isEmpty()) {
        weigh(suspects, wrongRules.predict(seen.example(), mistakesOf(suspects)), seen, false);
        suspects.removeIf(RuleEvidence::isCleared);
      }
    }
    return suspects;
  }
}
