package dev.simpan.core.format.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a format reads or checks. */
public sealed interface FormatStep {
  enum LoopEnding {
    COUNT,
    LINE_END,
    TERMINATOR,
    INPUT_END
  }

  record ReadField(InputField field) implements FormatStep {}

  record FixedWord(String word) implements FormatStep {}

  record LineBreak() implements FormatStep {}

  /**
   * Rows, or the elements of a list.
   *
   * @param terminator the line that ends it, or empty
   * @param index counts up from the low end of its range
   */
  record Repeated(
      FormatBlock body,
      FormulaRange count,
      LoopEnding ending,
      String terminator,
      @Nullable InputField index)
      implements FormatStep {}

  record OnlyIf(Formula condition, FormatBlock body) implements FormatStep {}

  /** Each kind starts with a word of its own, except perhaps the last. */
  record OneOfKinds(List<FormatBlock> kinds) implements FormatStep {
    public static @Nullable String wordOf(FormatBlock kind) {
      return kind.steps().get(0) instanceof FixedWord fixed ? fixed.word() : null;
    }
  }

  record Asserted(Formula condition, String written) implements FormatStep {}
}
