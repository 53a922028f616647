package dev.simpan.core.problem;

import dev.simpan.core.problem.compare.Convention;
import java.nio.file.Path;
import java.util.List;

/** How a problem tells a right output from a wrong one. */
public sealed interface OutputCheck {
  /**
   * Line by line. Blank lines at the end are ignored.
   *
   * @param exact false if whitespace at each line's end is ignored too
   */
  record ByLines(boolean exact) implements OutputCheck {}

  /** There is no output, and the interactor alone decides. */
  record ByInteractor() implements OutputCheck {}

  /** The format's default checker, under each test's flags. */
  record ByTokens() implements OutputCheck {}

  /**
   * The package's own checkers, all of which must accept.
   *
   * @param programs each a file or a folder
   */
  record Custom(List<Path> programs, Convention convention) implements OutputCheck {
    public Custom {
      programs = List.copyOf(programs);
    }
  }
}
