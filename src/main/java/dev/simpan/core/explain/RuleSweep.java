package dev.simpan.core.explain;

import dev.simpan.core.explain.Catalogue.Prediction;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.core.problem.engine.Sample;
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
final class RuleSweep {
  private static final int BATCH = 10;
  private static final int MOST_INPUTS = 3000;

  /** Another mistake can hide a rule on every input, and must not keep it open for ever. */
  private static final int MOST_MISSES = 40;

  /** A failure, and the wrong rules that give it. */
  record Lead(Observation failure, List<Mistake> mistakes) {}

  private final Catalogue catalogue;
  private final Cases cases;
  private final Subject subject;
  private final Map<Mistake, Integer> missesOfOpenRules = new LinkedHashMap<>();
  private int tried;

  RuleSweep(Catalogue catalogue, Cases cases, Subject subject) {
    this.catalogue = catalogue;
    this.cases = cases;
    this.subject = subject;
    catalogue.mistakes().forEach(mistake -> missesOfOpenRules.put(mistake, 0));
  }

  void close(Collection<Mistake> mistakes) {
    missesOfOpenRules.keySet().removeAll(mistakes);
  }

  Optional<Lead> next(Effort effort) throws ProblemException, IOException, InterruptedException {
    for (; tried < MOST_INPUTS && !missesOfOpenRules.isEmpty() && effort.isLeft(); tried += BATCH) {
      List<Mistake> open = List.copyOf(missesOfOpenRules.keySet());
      for (Sample sample : cases.fresh(BATCH, Namer.MIN_SIZE, Namer.MAX_SIZE, open)) {
        List<Prediction> telling =
            catalogue.predict(sample, open).stream()
                .filter(one -> one.matters() && missesOfOpenRules.containsKey(one.mistake()))
                .toList();
        if (!telling.isEmpty() && effort.isLeft()) {
          Lead lead = weigh(telling, subject.observe(Case.of(sample)));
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
    var matching = new ArrayList<Mistake>();
    for (Prediction prediction : predictions) {
      Mistake mistake = prediction.mistake();
      if (seen.verdict() == Verdict.WA && catalogue.cameTrue(prediction, seen)) {
        matching.add(mistake);
      } else if (!seen.failed()
          || missesOfOpenRules.merge(mistake, 1, Integer::sum) > MOST_MISSES) {
        missesOfOpenRules.remove(mistake);
      }
    }
    return new Lead(seen, matching);
  }
}
