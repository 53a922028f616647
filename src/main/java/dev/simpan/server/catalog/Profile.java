package dev.simpan.server.catalog;

import dev.simpan.core.problem.Limits;

/**
 * The settings of a revision.
 *
 * @param explained whether a wrong submission gets a counterexample
 */
public record Profile(Title title, Limits limits, boolean visible, boolean explained) {
  public Profile withTitle(Title other) {
    return new Profile(other, limits, visible, explained);
  }

  public Profile withLimits(Limits other) {
    return new Profile(title, other, visible, explained);
  }

  public Profile withVisible(boolean shown) {
    return new Profile(title, limits, shown, explained);
  }

  public Profile withExplained(boolean on) {
    return new Profile(title, limits, visible, on);
  }
}
