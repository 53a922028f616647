package dev.simpan.core.explain.naming;

import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.problem.engine.NamedMistake;
import java.util.ArrayList;
import java.util.List;

/** The evidence for and against one wrong rule. */
final class RuleEvidence {
  private static final int SURPRISES_KEPT = 2;

  private final NamedMistake mistake;
  private final List<Observation> surprises = new ArrayList<>();
  private int matches;
  private int freshMatches;
  private int freshWhereItMatters;
  private int freshElsewhere;
  private int rightElsewhere;
  private boolean cleared;

  RuleEvidence(NamedMistake mistake) {
    this.mistake = mistake;
  }

  NamedMistake mistake() {
    return mistake;
  }

  /**
   * @param fresh whether the input is independent of the counterexample
   */
  void note(WrongRules.Prediction prediction, Observation seen, boolean cameTrue, boolean fresh) {
    if (fresh && prediction.matters()) {
      freshWhereItMatters++;
    } else if (fresh) {
      freshElsewhere++;
      rightElsewhere += cameTrue ? 1 : 0;
    }
    if (cameTrue) {
      matches += prediction.matters() ? 1 : 0;
      freshMatches += prediction.matters() && fresh ? 1 : 0;
    } else if (!seen.failed()) {
      cleared = true;
    } else {
      // Where the rule matters, a surprise is likelier to show that the rule is not quite the one.
      surprises.add(prediction.matters() ? 0 : surprises.size(), seen);
      surprises.subList(Math.min(surprises.size(), SURPRISES_KEPT), surprises.size()).clear();
    }
  }

  /** Whether the program was right on an input where this rule is wrong. */
  boolean isCleared() {
    return cleared;
  }

  /** The wrong outputs of the program that this rule gives too. */
  int matches() {
    return matches;
  }

  int freshMatches() {
    return freshMatches;
  }

  /** If not, the outputs that it does give may be the same by chance. */
  boolean mostlyComesTrue() {
    return 2 * freshMatches > freshWhereItMatters;
  }

  /**
   * A separate mistake also shows where this rule matters. If the program does as foretold far more
   * often there than elsewhere, it has one mistake, which is wider than this rule.
   */
  boolean isPartOfAWiderMistake() {
    return 2L * rightElsewhere * freshWhereItMatters <= (long) freshMatches * freshElsewhere;
  }

  /** A few of the program's failures that this rule does not reproduce, the most telling first. */
  List<Observation> surprises() {
    return surprises;
  }
}
