package dev.simpan.server.bulletin;

import dev.simpan.server.access.Disclosure;
import dev.simpan.server.web.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** Who reads an answer or an announcement. */
public enum Audience {
  /** For an announcement that is nobody: it is withdrawn. */
  ASKER,

  /** Each learner, while the problems are open to them, so that it tells no later section. */
  ALL,

  /** Each learner, also before their start and after their end. */
  UNSEALED;

  static Audience named(String name) {
    return Stream.of(values())
        .filter(audience -> audience.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("bulletin.bad-audience"));
  }

  /** Whether a learner reads it, who knows so much of its assignment. */
  boolean includes(Disclosure disclosure, boolean asker) {
    return this == UNSEALED
        || (this == ALL && disclosure.showsProblems())
        || (asker && disclosure.showsScores());
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
