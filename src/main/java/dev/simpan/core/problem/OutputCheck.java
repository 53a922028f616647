package dev.simpan.core.problem;

import java.nio.file.Path;
import java.util.List;

/** How a problem tells a right output from a wrong one. */
public sealed interface OutputCheck {
  /** Line by line. Only whitespace at a line's end and blank lines at the end are ignored. */
  record ByLines() implements OutputCheck {}

  /** The format's default checker, under each test's flags. */
  record ByTokens() implements OutputCheck {}

  /**
   * The package's own checkers, all of which must accept.
   *
   * @param programs each a file or a folder
   */
  record Custom(List<Path> programs) implements OutputCheck {
    public Custom {
      programs = List.copyOf(programs);
    }
  }
}
