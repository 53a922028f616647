package dev.simpan.core.language;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole entry of {@code languages.yaml}, of which {@link Language} is the public part.
 *
 * @param crashHints a message key for each standard exception that has a usual cause
 * @param recipe absent for Java, which has a compile service and a launcher of its own
 */
record Definition(
    String id,
    String name,
    List<String> extensions,
    double timeMultiplier,
    String editorMode,
    String starter,
    Syntax syntax,
    Map<String, String> crashHints,
    @Nullable Recipe recipe) {
  Definition {
    crashHints = Objects.requireNonNullElse(crashHints, Map.of());
  }

  Language language() {
    return new Language(id, name, extensions, timeMultiplier, editorMode, starter);
  }
}
