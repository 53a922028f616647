package dev.simpan.core.format;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormatStep;
import dev.simpan.core.format.model.FormatStep.Asserted;
import dev.simpan.core.format.model.FormatStep.FixedWord;
import dev.simpan.core.format.model.FormatStep.LineBreak;
import dev.simpan.core.format.model.FormatStep.OneOfKinds;
import dev.simpan.core.format.model.FormatStep.OnlyIf;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.InputTape;
import dev.simpan.core.format.model.InputTape.TapeRows;
import dev.simpan.core.format.model.RuleLedger;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass of a format over an input, up to the first violation. */
final class FormatWalk {
  /** Work is paid for by reading, so that no format can keep the walk busy on a short input. */
  private static final int WORK_PER_CHARACTER = 100;

  private static final int FREE_WORK = 2_000_000;

  private final FormatModel model;
  private final InputCursor cursor;
  private final Bindings bindings;
  private final FieldReader reader;
  private final RuleLedger[] ledgers;
  private final @Nullable InputTape tape;
  private @Nullable BoundCoverage coverage;
  private long paidFor;

  /** Fills the tape, if there is one. */
  FormatWalk(FormatModel model, Reader input, @Nullable InputTape tape) {
    this.model = model;
    this.cursor = new InputCursor(input);
    this.bindings = new Bindings(model, FREE_WORK);
    this.reader = new FieldReader(cursor, bindings);
    this.ledgers = new RuleLedger[model.rules().size()];
    this.tape = tape;
  }

  FormatWalk watchedBy(BoundCoverage watcher) {
    coverage = watcher;
    return this;
  }

  Optional<Violation> run() throws IOException {
    try {
      block(model.root(), null, 0);
      return cursor.finish()
          ? Optional.empty()
          : Optional.of(cursor.ahead(Message.of("format.extra-lines")));
    } catch (FormatMismatch e) {
      return Optional.of(e.violation());
    } catch (FormulaFailure e) {
      return Optional.of(cursor.atToken(e.reason()));
    }
  }

  private void block(FormatBlock block, @Nullable InputField index, long row)
      throws IOException, FormatMismatch {
    bindings.enter(block);
    for (GroupRule rule : block.rules()) {
      ledgers[rule.slot()] = new RuleLedger(rule, bindings);
    }
    if (index != null) {
      bindings.setIndex(index, row);
      settle(index);
    }
    for (FormatStep step : block.steps()) {
      step(step);
    }
    for (GroupRule rule : block.rules()) {
      if (!ledgers[rule.slot()].isComplete()) {
        throw new FormatMismatch(cursor.atToken(Message.of("format.broken", rule.written())));
      }
    }
  }

  private void step(FormatStep step) throws IOException, FormatMismatch {
    if (step instanceof ReadField read) {
      Object value = reader.read(read.field());
      if (coverage != null) {
        coverage.noteField(read.field(), value, bindings);
      }
      bindings.set(read.field(), value);
      if (tape != null) {
        tape.add(step, value);
      }
      settle(read.field());
    } else if (step instanceof LineBreak) {
      if (!cursor.endLine()) {
        throw ahead(cursor.atInputEnd() ? "format.missing-line" : "format.line-goes-on");
      }
      payForReading();
    } else if (step instanceof Repeated loop) {
      loop(loop);
    } else if (step instanceof FixedWord fixed) {
      reader.expect(fixed.word());
      payForReading();
    } else if (step instanceof OneOfKinds oneOf) {
      command(oneOf);
    } else if (step instanceof OnlyIf onlyIf) {
      TapeRows rows = tape == null ? null : tape.beginRows(step);
      if (bindings.holds(onlyIf.condition())) {
        block(onlyIf.body(), null, 0);
        endRow(rows);
      }
    } else {
      check((Asserted) step);
    }
  }

  private void settle(InputField field) throws FormatMismatch {
    payForReading();
    for (Asserted condition : field.conditions()) {
      check(condition);
    }
    bindings.gather(field);
    for (GroupRule rule : field.rules()) {
      RuleLedger ledger = ledgers[rule.slot()];
      if (!ledger.admits()) {
        throw new FormatMismatch(cursor.atToken(Message.of("format.broken", rule.written())));
      }
      ledger.add();
    }
  }

  private void payForReading() {
    bindings.allow((cursor.consumed() - paidFor) * WORK_PER_CHARACTER);
    paidFor = cursor.consumed();
  }

  private void check(Asserted asserted) throws FormatMismatch {
    if (!bindings.holds(asserted.condition())) {
      throw new FormatMismatch(cursor.atToken(Message.of("format.broken", asserted.written())));
    }
  }

  private void loop(Repeated loop) throws IOException, FormatMismatch {
    long least = bindings.whole(loop.count().low());
    long most = Math.max(0, bindings.whole(loop.count().high()));
    TapeRows rows = tape == null ? null : tape.beginRows(loop);
    long row = 0;
    while (!ends(loop, row, least)) {
      if (row == most) {
        throw ahead("format.too-many-rows", most);
      }
      block(loop.body(), loop.index(), row++);
      endRow(rows);
    }
    if (coverage != null) {
      coverage.noteCount(loop.count(), row, bindings);
    }
  }

  private boolean ends(Repeated loop, long row, long least) throws IOException, FormatMismatch {
    return switch (loop.ending()) {
      case COUNT -> row >= least;
      case LINE_END -> row >= least && cursor.atLineEnd();
      case INPUT_END -> row >= least && cursor.atInputEnd();
      case TERMINATOR -> {
        Violation early = cursor.ahead(Message.of("format.too-few-rows", least));
        boolean ended = cursor.takeLine(loop.terminator());
        if (ended && row < least) {
          throw new FormatMismatch(early);
        }
        if (!ended && cursor.atInputEnd()) {
          throw ahead("format.input-ends", '"' + loop.terminator() + '"');
        }
        yield ended;
      }
    };
  }

  private void command(OneOfKinds oneOf) throws IOException, FormatMismatch {
    for (int kind = 0; kind < oneOf.kinds().size(); kind++) {
      bindings.spend(1);
      String word = OneOfKinds.wordOf(oneOf.kinds().get(kind));
      if (word == null || cursor.seesWord(word)) {
        if (tape != null) {
          tape.add(oneOf, kind);
        }
        block(oneOf.kinds().get(kind), null, 0);
        return;
      }
    }
    String words =
        oneOf.kinds().stream()
            .map(kind -> '"' + OneOfKinds.wordOf(kind) + '"')
            .collect(Collectors.joining("|"));
    throw ahead(cursor.atInputEnd() ? "format.input-ends" : "format.unknown-command", words);
  }

  private void endRow(@Nullable TapeRows rows) {
    if (tape != null && rows != null) {
      tape.endRow(rows);
    }
  }

  private FormatMismatch ahead(String key, Object... arguments) {
    return new FormatMismatch(cursor.ahead(Message.of(key, arguments)));
  }
}
