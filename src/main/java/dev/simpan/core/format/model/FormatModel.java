package dev.simpan.core.format.model;

import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FormatStep.OneOfKinds;
import dev.simpan.core.format.model.FormatStep.OnlyIf;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A parsed format. Each field, total and rule stands at its own number. */
public record FormatModel(
    FormatBlock root, List<InputField> fields, int totalCount, List<GroupRule> rules) {
  /** The most digits in a number, read or worked out. */
  public static final int MAX_DIGITS = 2000;

  /** The most items in an input that is made or cut. */
  public static final int MAX_ITEMS = 4_000_000;

  /** The most characters in such an input. */
  public static final int MAX_CHARACTERS = 8_000_000;

  /** All steps, each before those inside it. */
  public List<FormatStep> allSteps() {
    var steps = new ArrayList<FormatStep>();
    collect(root, steps);
    return steps;
  }

  /** The fields that say how often something repeats, or how long a string is. */
  public Set<InputField> countFields() {
    var found = new LinkedHashSet<InputField>();
    for (FormulaRange count : counts()) {
      found.addAll(count.low().fields());
      found.addAll(count.high().fields());
      count.high().totals().forEach(total -> found.addAll(total.term().fields()));
    }
    found.removeIf(field -> field.integers() == null);
    return found;
  }

  /** Each loop's count, and each string's length. */
  public List<FormulaRange> counts() {
    var counts = new ArrayList<FormulaRange>();
    for (FormatStep step : allSteps()) {
      if (step instanceof Repeated loop) {
        counts.add(loop.count());
      } else if (step instanceof ReadField read
          && read.field().domain() instanceof LetterDomain letters) {
        letters.runs().forEach(run -> counts.add(run.length()));
      }
    }
    return counts;
  }

  private static void collect(FormatBlock block, List<FormatStep> into) {
    for (FormatStep step : block.steps()) {
      into.add(step);
      if (step instanceof Repeated loop) {
        collect(loop.body(), into);
      } else if (step instanceof OnlyIf onlyIf) {
        collect(onlyIf.body(), into);
      } else if (step instanceof OneOfKinds oneOf) {
        oneOf.kinds().forEach(kind -> collect(kind, into));
      }
    }
  }
}
