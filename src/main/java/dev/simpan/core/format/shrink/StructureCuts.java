package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.EdgeList;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormatStep;
import dev.simpan.core.format.model.FormatStep.LoopEnding;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.InputTape;
import dev.simpan.core.format.model.InputTape.TapeRows;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** The edits that drop cases, rows, columns, elements and vertices. */
final class StructureCuts {
  /** Of a count that each test case has, this many are cut. The others' turn comes later. */
  private static final int OCCURRENCES = 12;

  private static final int WINDOWS = 8;
  private static final int SINGLES = 40;

  private final FormatModel model;
  private final InputTape tape;
  private final List<RankedEdit> edits = new ArrayList<>();

  private StructureCuts(FormatModel model, InputTape tape) {
    this.model = model;
    this.tape = tape;
  }

  static List<RankedEdit> of(FormatModel model, InputTape tape) {
    var cuts = new StructureCuts(model, tape);
    Set<InputField> counts = model.countFields();
    IdentityHashMap<FormatStep, Integer> seen = new IdentityHashMap<>();
    for (int position = 0; position < tape.size(); position++) {
      int occurrence = seen.merge(tape.step(position), 1, Integer::sum);
      if (occurrence <= OCCURRENCES) {
        cuts.cutAt(position, counts, occurrence / 4);
      }
    }
    return cuts.edits;
  }

  private void cutAt(int position, Set<InputField> counts, int delay) {
    if (tape.step(position) instanceof Repeated loop && loop.ending() != LoopEnding.COUNT) {
      int rows = ((TapeRows) tape.entry(position)).count();
      windows(rows, delay, kept -> new TapeEdit.KeepRows(position, kept));
    }
    InputField field = tape.field(position);
    if (field == null || field.integers() == null) {
      return;
    }
    double value = ((BigDecimal) tape.entry(position)).doubleValue();
    if (value < 1 || value > FormatModel.MAX_ITEMS) {
      return;
    }
    boolean hasPositions =
        model.fields().stream()
            .anyMatch(
                other ->
                    !other.home().equals(field.home()) && Renumbering.isPositionIn(other, field));
    if (hasPositions || counts.contains(field)) {
      graphs(position, field, (int) value, delay);
    }
    if (hasPositions) {
      windows((int) value, delay, kept -> new TapeEdit.KeepPositions(position, kept, true));
    }
    if (counts.contains(field)) {
      int later = delay + (hasPositions ? 1 : 0);
      windows((int) value, later, kept -> new TapeEdit.KeepPositions(position, kept, false));
    }
  }

  /** Drops each half, then each quarter and so on. Among a few, it also keeps each one alone. */
  private void windows(int size, int delay, Function<BitSet, TapeEdit> edit) {
    add(delay, BitSet::new, edit);
    for (int i = 0; i < size && size > 2; i += size <= SINGLES ? 1 : size - 1) {
      int only = i;
      add(delay + (i == 0 ? 0 : 1), () -> range(only, only + 1), edit);
    }
    int rank = delay;
    int width = size;
    while (width > 1) {
      width = (width + 1) / 2;
      int count = (size + width - 1) / width;
      int tried = Math.min(count, width == 1 ? SINGLES : WINDOWS);
      for (int i = tried - 1; i >= 0; i--) {
        int from = (int) ((count - 1L) * i / Math.max(1, tried - 1)) * width;
        int to = Math.min(size, from + width);
        add(rank, () -> without(size, from, to), edit);
      }
      rank++;
    }
  }

  /** Cuts that leave a connected graph connected, which a window seldom does. */
  private void graphs(int position, InputField count, int size, int delay) {
    for (GroupRule rule : model.rules()) {
      FormulaRange vertices = rule.vertices();
      FormulaRange rows = rule.first().home().repeats();
      if (vertices == null || !(rule.kind().isOnEdges() || rule.kind().isOnParents())) {
        continue;
      }
      long first =
          vertices.low() instanceof Constant low ? ((BigDecimal) low.value()).longValue() : 1;
      if (vertices.high().fields().contains(count)) {
        long base = first + (rule.kind() == RuleKind.MARKED_PARENTS ? 1 : 0);
        neighbourhoods(position, edges(position, count, rule, first), base, size, delay);
      } else if (rule.kind() == RuleKind.CONNECTED
          && rows != null
          && rows.high().fields().contains(count)) {
        BitSet spanning = edges(position, count, rule, first).spanningEdges(first, size + 1);
        for (BitSet more : List.of(new BitSet(), range(0, size / 2), range(size / 2, size))) {
          more.or(spanning);
          add(delay, () -> more, kept -> new TapeEdit.KeepPositions(position, kept, false));
        }
      }
    }
  }

  private void neighbourhoods(int position, EdgeList edges, long first, int size, int delay) {
    for (int start : new int[] {0, size - 1, size / 2}) {
      int[] order = edges.breadthFirst(first, size, start);
      int rank = delay;
      for (int dropped = (order.length + 1) / 2; dropped > 0; dropped /= 2) {
        int length = order.length - dropped;
        add(
            rank++,
            () -> Arrays.stream(order, 0, length).collect(BitSet::new, BitSet::set, BitSet::or),
            kept -> new TapeEdit.KeepPositions(position, kept, true));
      }
    }
  }

  /** The rule's edges, from the count at that place up to its next value. */
  private EdgeList edges(int position, InputField count, GroupRule rule, long first) {
    var edges = new EdgeList();
    long[] ends = new long[2];
    for (int at = position + 1; at < tape.size() && !count.equals(tape.field(at)); at++) {
      InputField field = tape.field(at);
      int end = field == null ? -1 : rule.fields().indexOf(field);
      if (field != null && end >= 0) {
        ends[end] = ((BigDecimal) tape.entry(at)).longValue();
        if (field.rules().contains(rule)) {
          edges.add(ends[0], rule.kind().isOnParents() ? first + edges.size() + 1 : ends[1]);
        }
      }
    }
    return edges;
  }

  private void add(int rank, Supplier<BitSet> kept, Function<BitSet, TapeEdit> edit) {
    edits.add(new RankedEdit(rank, () -> edit.apply(kept.get())));
  }

  private static BitSet range(int from, int to) {
    var range = new BitSet();
    range.set(from, to);
    return range;
  }

  private static BitSet without(int size, int from, int to) {
    BitSet kept = range(0, size);
    kept.clear(from, to);
    return kept;
  }
}
