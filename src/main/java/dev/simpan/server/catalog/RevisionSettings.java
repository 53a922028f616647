package dev.simpan.server.catalog;

import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.Limits;

/** What is known of a revision without reading its files. */
public record RevisionSettings(Title title, Limits limits, Labels labels) {
  public RevisionSettings withTitle(Title other) {
    return new RevisionSettings(other, limits, labels);
  }

  public RevisionSettings withLimits(Limits other) {
    return new RevisionSettings(title, other, labels);
  }
}
