package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.InputField;
import java.util.BitSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One change to an input. {@link TapeReplay} mends whatever depends on it. */
sealed interface TapeEdit {
  /**
   * Lowers the count at that place to the kept positions, of rows, columns or vertices.
   *
   * @param renames whether the values that the count bounds are positions, to be renumbered
   */
  record KeepPositions(int position, BitSet kept, boolean renames) implements TapeEdit {}

  /** Keeps some rows of a loop that has no count of its own. */
  record KeepRows(int position, BitSet kept) implements TapeEdit {}

  record ReplaceValue(int position, Object value) implements TapeEdit {}

  /** Changes every value of these fields. */
  record MapValues(Set<InputField> fields, UnaryOperator<Object> change) implements TapeEdit {}
}
