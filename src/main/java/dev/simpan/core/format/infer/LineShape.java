package dev.simpan.core.format.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a line splits into fields: {@code fixed} single ones, then perhaps a list of groups.
 *
 * @param slot where its first field's value is kept; the others follow
 * @param visible the slots of the integers on earlier lines that it may depend on
 */
record LineShape(
    ShapeKind kind,
    int fixed,
    int group,
    @Nullable GuessedCount count,
    int slot,
    List<Integer> visible) {
  static final int MAX_FIELDS = 12;

  /** The slots that a line takes: its fields', and one for the number of its row. */
  static final int SLOTS = MAX_FIELDS + 1;

  enum ShapeKind {
    FIELDS,
    COUNTED_LIST,
    FREE_LIST,
    /** The first token says how many follow. */
    COMMAND,
    TEXT
  }

  int indexSlot() {
    return slot + MAX_FIELDS;
  }

  boolean usesIndex() {
    return count != null && count.slots().contains(indexSlot());
  }
}
