package dev.simpan.server.editor;

import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.web.Refusal;
import java.util.stream.Stream;

/** The parts of the editor's pages that follow what is typed, or what a worker finds. */
public enum EditorPanel {
  PREVIEW_KO,
  PREVIEW_EN,
  TABLE,
  RULING,
  EXAMPLES,
  BOUNDS,
  GENERATION,
  ADDITION,
  OFFERS,
  PROBLEM,
  ATTEMPT,
  CHECKLIST;

  static EditorPanel named(String key) {
    return Stream.of(values())
        .filter(panel -> panel.key().equals(key))
        .findAny()
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  public String key() {
    return PartsReader.wordOf(this).replace('_', '-');
  }

  /** Whether an edit can outdate it. The others show a job that a button has begun. */
  public boolean followsEdits() {
    return switch (this) {
      case RULING, GENERATION, ADDITION, OFFERS, ATTEMPT -> false;
      default -> true;
    };
  }
}
