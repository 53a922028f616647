package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormatStep;
import dev.simpan.core.format.model.FormatStep.Asserted;
import dev.simpan.core.format.model.FormatStep.FixedWord;
import dev.simpan.core.format.model.FormatStep.LineBreak;
import dev.simpan.core.format.model.FormatStep.LoopEnding;
import dev.simpan.core.format.model.FormatStep.OneOfKinds;
import dev.simpan.core.format.model.FormatStep.OnlyIf;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.InputText;
import java.util.Optional;
import java.util.SplittableRandom;

/** One attempt at an input. A row that breaks a condition is taken back and written again. */
final class InputWriter {
  private static final int ROW_TRIES = 24;
  private static final int FREE_WORK = 60_000;
  private static final int WORK_PER_ITEM = 12;
  private static final int WORK_PER_CHARACTER = 40;

  private final FormatTraits traits;
  private final Bindings bindings;
  private final LoopPosition position = new LoopPosition();
  private final InputText text = new InputText();
  private final FieldDrawer drawer;

  /** Stops a loop whose count the plan could not foresee. */
  private final long mostRows;

  private int paidFor;

  InputWriter(FormatTraits traits, SizePlan plan, SplittableRandom random) {
    this.traits = traits;
    this.bindings = new Bindings(traits.model(), FREE_WORK + (long) (plan.items() * WORK_PER_ITEM));
    this.drawer = new FieldDrawer(traits, plan, bindings, position, random);
    this.mostRows = (long) Math.min(FormatModel.MAX_ITEMS, 1000 + 4 * plan.items());
  }

  Optional<String> write() {
    try {
      return once(traits.model().root(), 0, 0) ? Optional.of(text.finish()) : Optional.empty();
    } catch (FormulaFailure e) {
      return Optional.empty();
    }
  }

  private boolean row(Repeated loop, long row, int pressure) {
    int start = text.length();
    Runnable restoreTotals = bindings.markTotals();
    InputField index = loop.index();
    if (index != null) {
      bindings.setIndex(index, row);
    }
    for (int tries = 0; tries < ROW_TRIES; tries++) {
      if (once(loop.body(), tries, pressure + tries)
          && !(loop.ending() == LoopEnding.TERMINATOR
              && text.hasLineAt(start, loop.terminator()))) {
        keep(loop.body());
        return true;
      }
      text.cutTo(start);
      restoreTotals.run();
      bindings.spend(traits.model().fields().size());
      for (InputField field : traits.model().fields()) {
        if (loop.body().encloses(field.home())) {
          drawer.restyle(field);
        }
      }
    }
    return false;
  }

  private void keep(FormatBlock block) {
    for (FormatStep step : block.steps()) {
      if (step instanceof ReadField read) {
        drawer.keep(read.field());
      }
    }
    if (text.length() > paidFor) {
      bindings.allow((long) (text.length() - paidFor) * WORK_PER_CHARACTER);
      paidFor = text.length();
    }
  }

  private boolean once(FormatBlock block, int tries, int pressure) {
    bindings.enter(block);
    drawer.enter(block);
    for (FormatStep step : block.steps()) {
      if (!step(step, tries, pressure)) {
        return false;
      }
    }
    return true;
  }

  private boolean step(FormatStep step, int tries, int pressure) {
    if (step instanceof ReadField read) {
      Object value = drawer.draw(read.field(), tries, pressure);
      if (value == null) {
        return false;
      }
      bindings.set(read.field(), value);
      bindings.gather(read.field());
      text.token(value);
    } else if (step instanceof FixedWord fixed) {
      text.token(fixed.word());
    } else if (step instanceof LineBreak) {
      text.endLine();
    } else if (step instanceof Repeated loop) {
      return loop(loop, pressure);
    } else if (step instanceof OnlyIf onlyIf) {
      return !bindings.holds(onlyIf.condition()) || branch(onlyIf.body(), tries, pressure);
    } else if (step instanceof OneOfKinds oneOf) {
      int kind = drawer.pick(oneOf, oneOf.kinds().size(), tries > 0);
      return branch(oneOf.kinds().get(kind), tries, pressure);
    } else {
      return bindings.holds(((Asserted) step).condition());
    }
    return true;
  }

  private boolean branch(FormatBlock block, int tries, int pressure) {
    boolean written = once(block, tries, pressure);
    if (written) {
      keep(block);
    }
    return written;
  }

  private boolean loop(Repeated loop, int pressure) {
    long rows = drawer.count(loop.count(), pressure);
    boolean written = rows <= mostRows;
    position.enter(loop.body(), rows);
    for (long row = 0; row < rows && written; row++) {
      written = row(loop, row, pressure);
      position.nextRow();
    }
    position.leave();
    if (loop.ending() == LoopEnding.TERMINATOR) {
      text.token(loop.terminator());
      text.endLine();
    }
    return written;
  }
}
