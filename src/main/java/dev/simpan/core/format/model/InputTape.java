package dev.simpan.core.format.model;

import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input as it was read: a value for each field, the kind of each command, and where the rows of
 * each loop begin. It is flat because an input may have millions of items.
 */
public final class InputTape {
  private final List<Object> entries = new ArrayList<>();
  private final List<FormatStep> steps = new ArrayList<>();
  private long letters;

  /** The rows of one run of a loop. An {@code if} has one row or none. */
  public static final class TapeRows {
    private int[] starts = new int[2];
    private int count;

    public int count() {
      return count;
    }

    /** Where that row begins. One past the last row is where the loop ends. */
    public int start(int row) {
      return starts[row];
    }
  }

  public void add(FormatStep step, Object entry) {
    if (entries.size() > 2 * FormatModel.MAX_ITEMS) {
      throw new FormulaFailure(Message.of("format.too-much-work"));
    }
    letters += entry instanceof String text ? text.length() : 0;
    steps.add(step);
    entries.add(entry);
  }

  public TapeRows beginRows(FormatStep step) {
    var rows = new TapeRows();
    add(step, rows);
    rows.starts[0] = entries.size();
    return rows;
  }

  public void endRow(TapeRows rows) {
    if (++rows.count == rows.starts.length) {
      rows.starts = Arrays.copyOf(rows.starts, 2 * rows.count);
    }
    rows.starts[rows.count] = entries.size();
  }

  public int size() {
    return entries.size();
  }

  /** The length of all its strings. */
  public long letters() {
    return letters;
  }

  public Object entry(int position) {
    return entries.get(position);
  }

  public FormatStep step(int position) {
    return steps.get(position);
  }

  /** The field whose value stands there, if any does. */
  public @Nullable InputField field(int position) {
    return steps.get(position) instanceof ReadField read ? read.field() : null;
  }
}
