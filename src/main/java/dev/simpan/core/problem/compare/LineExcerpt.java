package dev.simpan.core.problem.compare;

import java.util.List;

/**
 * One side of a difference: the differing line in three parts, and a few lines around it. Long
 * lines are cut, with an ellipsis.
 *
 * @param line counted from 1
 * @param column counted in letters, from 1
 * @param marked what differs, with whitespace drawn as signs; empty where the text has ended
 */
public record LineExcerpt(
    int line,
    int column,
    List<String> linesBefore,
    String head,
    String marked,
    String tail,
    List<String> linesAfter) {

  public LineExcerpt {
    linesBefore = List.copyOf(linesBefore);
    linesAfter = List.copyOf(linesAfter);
  }

  /** The differing line. */
  public String text() {
    return head + marked + tail;
  }

  /** The number of the first line shown. */
  public int firstLine() {
    return line - linesBefore.size();
  }
}
