package dev.simpan.core.language;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole entry of {@code languages.yaml}, of which {@link Language} is the public part.
 *
 * @param hints the files of its hints, beside {@code languages.yaml}
 * @param recipe absent for Java, which has a compile service and a launcher of its own
 */
public record LanguageDefinition(
    String id,
    String name,
    List<String> extensions,
    double timeMultiplier,
    String editorMode,
    String starter,
    Syntax syntax,
    List<String> hints,
    @Nullable Recipe recipe) {
  public LanguageDefinition {
    hints = Objects.requireNonNullElse(hints, List.of());
  }

  public Language language() {
    return new Language(id, name, extensions, timeMultiplier, editorMode, starter);
  }
}
