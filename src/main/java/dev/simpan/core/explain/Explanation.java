package dev.simpan.core.explain;

import dev.simpan.core.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What came of the search for an input that a program fails.
 *
 * @param inputsTried how many inputs the program was run on
 * @param counterexample set when the status is {@code FOUND}
 */
public record Explanation(Status status, int inputsTried, @Nullable Counterexample counterexample) {
  static final Explanation OFF = new Explanation(Status.OFF, 0, null);

  /** How a search ended. */
  public enum Status {
    FOUND,
    NONE,
    /** The problem cannot generate inputs. */
    OFF
  }

  public Message summary() {
    return switch (status) {
      case FOUND -> Message.of("explain.found");
      case NONE -> Message.of("explain.none", inputsTried);
      case OFF -> Message.of("explain.off");
    };
  }
}
