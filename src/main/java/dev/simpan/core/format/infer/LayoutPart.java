package dev.simpan.core.format.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an input's lines are arranged, before anything is said of their values. */
sealed interface LayoutPart {
  record SingleLine(LineShape shape) implements LayoutPart {}

  /** Repeats by its count if it has one, else up to its terminator, else to the end. */
  record LineLoop(@Nullable GuessedCount count, @Nullable String terminator, List<LayoutPart> body)
      implements LayoutPart {
    /** The shape of its rows, if each is one line. */
    @Nullable LineShape row() {
      return body.size() == 1 && body.get(0) instanceof SingleLine line ? line.shape() : null;
    }
  }
}
