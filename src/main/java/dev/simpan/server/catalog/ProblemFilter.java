package dev.simpan.server.catalog;

import dev.simpan.core.problem.Labels;
import dev.simpan.core.text.SafeText;
import java.util.List;

/**
 * Which problems a list shows.
 *
 * @param tag empty for any
 * @param difficulty 0 for any
 */
public record ProblemFilter(String query, String tag, int difficulty, Progress progress) {
  private static final int MAX_TEXT_BYTES = 200;

  public enum Progress {
    ANY,
    SOLVED,
    UNSOLVED
  }

  public ProblemFilter {
    query = SafeText.of(query, MAX_TEXT_BYTES);
    tag =
        new Labels(List.of(SafeText.of(tag, MAX_TEXT_BYTES)), 0)
            .tags().stream().findAny().orElse("");
  }

  public boolean narrows() {
    return !query.isEmpty() || !tag.isEmpty() || difficulty != 0 || progress != Progress.ANY;
  }
}
