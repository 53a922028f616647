package dev.simpan.core.language;

import java.time.Duration;
import java.util.List;

/**
 * A programming language: one entry of {@code languages.yaml}.
 *
 * @param extensions without the dot, the usual one first
 * @param editorMode the name that the code editor has for it
 * @param starter the source that an empty editor begins with
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    double timeMultiplier,
    String editorMode,
    String starter) {
  public Language {
    extensions = List.copyOf(extensions);
  }

  /** The time that a program in this language gets on a problem with the given limit. */
  public Duration timeLimit(int problemTimeMs) {
    return Duration.ofMillis(Math.round(problemTimeMs * timeMultiplier));
  }

  public String defaultFileName() {
    return "Main." + extensions.get(0);
  }
}
