package dev.simpan.server.catalog;

import dev.simpan.core.problem.Limits;

/** What an admin can set for a revision without touching its files. */
public record RevisionSettings(Title title, Limits limits) {
  public RevisionSettings withTitle(Title other) {
    return new RevisionSettings(other, limits);
  }

  public RevisionSettings withLimits(Limits other) {
    return new RevisionSettings(title, other);
  }
}
