package dev.simpan.server.stored;

import dev.simpan.core.problem.engine.NamedMistake;

/** The stored form of a {@link NamedMistake}. */
public record StoredMistake(String id, StoredMessage hint) {
  public static StoredMistake of(NamedMistake mistake) {
    return new StoredMistake(mistake.id(), StoredMessage.of(mistake.hint()));
  }

  public NamedMistake restore() {
    return new NamedMistake(id, hint.restore());
  }
}
