package dev.simpan.core.explain.naming;

import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.naming.WrongRules.Prediction;
import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for a failure that some wrong rule gives exactly, for a program whose first counterexample
 * has no name. The program runs only where a rule that is still open matters, and a right answer
 * there closes that rule, so most rules are gone after a few runs.
 */
public final class RuleSweep {
  private static final int BATCH = 10;
  private static final int MOST_INPUTS = 3000;

  /** Another mistake can hide a rule on every input, and must not keep it open for ever. */
  private static final int MOST_MISSES = 40;

  /** A failure, and the wrong rules that give it. */
  public record Lead(Observation failure, List<NamedMistake> mistakes) {}

  private final WrongRules wrongRules;
  private final InputSource inputSource;
  private final ProgramUnderTest underTest;
  private final Map<NamedMistake, Integer> missesOfOpenRules = new LinkedHashMap<>();
  private int tried;

  public RuleSweep(WrongRules wrongRules, InputSource inputSource, ProgramUnderTest underTest) {
    this.wrongRules = wrongRules;
    this.inputSource = inputSource;
    this.underTest = underTest;
    wrongRules.mistakes().forEach(mistake -> missesOfOpenRules.put(mistake, 0));
  }

  public void close(Collection<NamedMistake> mistakes) {
    missesOfOpenRules.keySet().removeAll(mistakes);
  }

  public Optional<Lead> next(SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    for (; tried < MOST_INPUTS && !missesOfOpenRules.isEmpty() && effort.isLeft(); tried += BATCH) {
      List<NamedMistake> open = List.copyOf(missesOfOpenRules.keySet());
      for (GeneratedInput sample : inputSource.fresh(BATCH, open)) {
        List<Prediction> telling =
            wrongRules.predict(sample, open).stream()
                .filter(one -> one.matters() && missesOfOpenRules.containsKey(one.mistake()))
                .toList();
        if (!telling.isEmpty() && effort.isLeft()) {
          Lead lead = weigh(telling, underTest.observe(SolvedInput.of(sample)));
          if (!lead.mistakes().isEmpty()) {
            return Optional.of(lead);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Lead weigh(List<Prediction> predictions, Observation seen)
      throws ProblemException, IOException {
    var matching = new ArrayList<NamedMistake>();
    for (Prediction prediction : predictions) {
      NamedMistake mistake = prediction.mistake();
      if (seen.verdict() == Verdict.WA && wrongRules.cameTrue(prediction, seen)) {
        matching.add(mistake);
      } else if (!seen.failed()
          || missesOfOpenRules.merge(mistake, 1, Integer::sum) > MOST_MISSES) {
        missesOfOpenRules.remove(mistake);
      }
    }
    return new Lead(seen, matching);
  }
}
