package dev.simpan.engine;

import java.util.List;

/**
 * The state of a game after one turn.
 *
 * @param grid the board, one character a cell
 * @param status the figures shown beside the board
 * @param event what happened in this turn, in a sentence or two
 */
public record Step(List<String> grid, List<Stat> status, Text event) {
  public Step {
    grid = List.copyOf(grid);
    status = List.copyOf(status);
  }

  /** One labelled figure, such as the hero's HP. */
  public record Stat(Text label, String value) {}
}
