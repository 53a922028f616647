package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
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
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Applied;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.InputTape;
import dev.simpan.core.format.model.InputTape.TapeRows;
import dev.simpan.core.format.model.InputText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes an input again with one edit. Loops and strings are cut to their new counts, numbers are
 * moved into their new bounds, and a count is mended when its rows go. The result may break an
 * assertion.
 */
final class TapeReplay {
  private static final Object NEWLINE = new Object();

  private final InputTape tape;
  private final @Nullable TapeEdit edit;
  private final Bindings bindings;
  private final List<Object> tokens = new ArrayList<>();
  private final int[] writtenAt;
  private @Nullable Renumbering renumbering;
  private boolean lacksRows;
  private int at;

  private TapeReplay(FormatModel model, InputTape tape, @Nullable TapeEdit edit) {
    this.tape = tape;
    this.edit = edit;
    this.bindings = new Bindings(model, 20_000 + 100L * (tape.size() + tape.letters()));
    this.writtenAt = new int[model.fields().size()];
    Arrays.fill(writtenAt, -1);
  }

  /** Null if the edit asks for what the input does not have. */
  static @Nullable String write(FormatModel model, InputTape tape, @Nullable TapeEdit edit) {
    var replay = new TapeReplay(model, tape, edit);
    try {
      replay.block(model.root());
      if (replay.lacksRows) {
        return null;
      }
      var text = new InputText();
      for (Object token : replay.tokens) {
        if (NEWLINE.equals(token)) {
          text.endLine();
        } else {
          text.token(token);
        }
      }
      return text.finish();
    } catch (FormulaFailure e) {
      return null;
    }
  }

  private void block(FormatBlock block) {
    bindings.enter(block);
    for (FormatStep step : block.steps()) {
      if (step instanceof ReadField read) {
        field(read.field());
      } else if (step instanceof FixedWord fixed) {
        tokens.add(fixed.word());
      } else if (step instanceof LineBreak) {
        tokens.add(NEWLINE);
      } else if (step instanceof Repeated loop) {
        loop(loop);
      } else if (step instanceof OneOfKinds oneOf) {
        block(oneOf.kinds().get((Integer) tape.entry(at++)));
      } else if (step instanceof OnlyIf onlyIf) {
        var rows = (TapeRows) tape.entry(at++);
        if (bindings.holds(onlyIf.condition())) {
          lacksRows |= rows.count() == 0;
          if (rows.count() > 0) {
            block(onlyIf.body());
          }
        }
        at = rows.start(rows.count());
      } else if (((Asserted) step).condition() instanceof Applied equation
          && equation.operator() == FormulaOperator.EQUAL) {
        mendTotal(equation.left(), equation.right());
        mendTotal(equation.right(), equation.left());
      }
    }
  }

  /** As in {@code assert sum(a) == k}, where the list can shrink only if k follows it. */
  private void mendTotal(Formula total, Formula stated) {
    if (total instanceof RunningTotal && stated instanceof FieldValue value) {
      mend(value.field(), bindings.number(total));
    }
  }

  private void mend(InputField field, BigDecimal value) {
    if (writtenAt[field.id()] >= 0) {
      bindings.set(field, value);
      tokens.set(writtenAt[field.id()], value);
    }
  }

  private void field(InputField field) {
    Object value = edited(field, tape.entry(at));
    at++;
    if (field.domain() instanceof NumberDomain numbers) {
      value = within(numbers, (BigDecimal) value);
    } else if (field.domain() instanceof LetterDomain letters && letters.runs().size() == 1) {
      value = cut((String) value, bindings.whole(letters.runs().get(0).length().high()));
    }
    bindings.set(field, value);
    bindings.gather(field);
    writtenAt[field.id()] = tokens.size();
    tokens.add(value);
  }

  private Object edited(InputField field, Object value) {
    if (edit instanceof TapeEdit.KeepPositions keep && keep.position() == at) {
      renumbering = new Renumbering(field, ((BigDecimal) value).intValue(), keep);
      return BigDecimal.valueOf(keep.kept().cardinality());
    }
    if (renumbering != null && renumbering.count().equals(field)) {
      renumbering = null;
    }
    if (renumbering != null) {
      return renumbering.rename(field, value);
    }
    if (edit instanceof TapeEdit.ReplaceValue replace && replace.position() == at) {
      return replace.value();
    }
    return edit instanceof TapeEdit.MapValues map && map.fields().contains(field)
        ? map.change().apply(value)
        : value;
  }

  private BigDecimal within(NumberDomain domain, BigDecimal value) {
    BigDecimal low = bindings.number(domain.range().low());
    BigDecimal high = bindings.number(domain.range().high());
    BigDecimal moved = value;
    if (value.compareTo(low) < 0) {
      moved = low.setScale(domain.mostDigits(), RoundingMode.CEILING).stripTrailingZeros();
    } else if (value.compareTo(high) > 0) {
      moved = high.setScale(domain.mostDigits(), RoundingMode.FLOOR).stripTrailingZeros();
    }
    return moved.scale() < domain.leastDigits() ? moved.setScale(domain.leastDigits()) : moved;
  }

  private String cut(String text, long most) {
    if (text.length() <= most) {
      return text;
    }
    var kept = new StringBuilder();
    positions(text.length(), most).stream().forEach(i -> kept.append(text.charAt(i)));
    return kept.toString().strip();
  }

  /** Which of that many rows or letters stay, when only {@code wanted} can. */
  private BitSet positions(int count, long wanted) {
    BitSet kept = renumbering == null ? null : renumbering.keptOf(count);
    return kept != null && kept.cardinality() == wanted ? kept : first(all(count), wanted);
  }

  private void loop(Repeated loop) {
    int position = at;
    var rows = (TapeRows) tape.entry(position);
    BitSet kept = keptRows(loop, rows, position);
    InputField index = loop.index();
    int written = 0;
    for (int row = kept.nextSetBit(0); row >= 0; row = kept.nextSetBit(row + 1)) {
      at = rows.start(row);
      if (index != null) {
        bindings.setIndex(index, written++);
      }
      block(loop.body());
    }
    at = rows.start(rows.count());
    if (loop.ending() == LoopEnding.TERMINATOR) {
      tokens.add(loop.terminator());
      tokens.add(NEWLINE);
    }
  }

  private BitSet keptRows(Repeated loop, TapeRows rows, int position) {
    if (edit instanceof TapeEdit.KeepRows keep && keep.position() == position) {
      return keep.kept();
    }
    long most = Math.max(0, bindings.whole(loop.count().high()));
    BitSet intact = intactRows(rows);
    if (loop.ending() != LoopEnding.COUNT) {
      return first(intact, most);
    }
    if (intact.cardinality() == most) {
      return intact;
    }
    if (intact.cardinality() < rows.count()
        && loop.count().high() instanceof FieldValue count
        && renumbering != null
        && !renumbering.count().equals(count.field())) {
      BitSet kept = first(intact, most);
      mend(count.field(), BigDecimal.valueOf(kept.cardinality()));
      return kept;
    }
    lacksRows |= most > rows.count();
    return positions(rows.count(), most);
  }

  /** The rows that name no position that is gone. */
  private BitSet intactRows(TapeRows rows) {
    BitSet intact = all(rows.count());
    for (int row = 0; renumbering != null && row < rows.count(); row++) {
      int position = rows.start(row);
      while (position < rows.start(row + 1) && intact.get(row)) {
        InputField field = tape.field(position);
        Object entry = tape.entry(position);
        if (field != null && renumbering.isGone(field, entry)) {
          intact.clear(row);
        }
        position = entry instanceof TapeRows inner ? inner.start(inner.count()) : position + 1;
      }
    }
    return intact;
  }

  private static BitSet all(int count) {
    var all = new BitSet();
    all.set(0, count);
    return all;
  }

  private static BitSet first(BitSet from, long count) {
    var first = new BitSet();
    from.stream().limit(Math.max(0, count)).forEach(first::set);
    return first;
  }
}
