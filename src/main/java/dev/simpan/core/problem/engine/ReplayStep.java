package dev.simpan.core.problem.engine;

import dev.simpan.core.text.Message;
import java.util.List;

/** The state of a game after one turn. Equal rows of one game's steps are the same string. */
public record ReplayStep(List<String> grid, List<Stat> status, Message event) {
  public ReplayStep {
    grid = List.copyOf(grid);
    status = List.copyOf(status);
  }

  /** One labelled figure beside the board. */
  public record Stat(Message label, String value) {}
}
