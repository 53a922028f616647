package dev.simpan.server.editor;

import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.web.Refusal;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages of the editor, in the order in which a new problem is written. */
public enum EditorTab {
  STATEMENT,
  SOLUTIONS,
  COMPARING,
  FORMAT,
  TESTS,
  LEARNER,
  PUBLISH;

  static EditorTab named(String key) {
    return Stream.of(values())
        .filter(tab -> tab.key().equals(key))
        .findAny()
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  public String key() {
    return PartsReader.wordOf(this);
  }

  public String path(String slug) {
    return "/admin/problems/" + slug + "/edit/" + key();
  }

  public @Nullable EditorTab next() {
    return Stream.of(values()).filter(tab -> tab.compareTo(this) > 0).findFirst().orElse(null);
  }
}
