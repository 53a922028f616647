package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A generated input that a program failed in an ordinary run. All of it may be shown to a learner.
 *
 * @param actual the start of what the program printed
 * @param verdict on this input, which can differ from the submission's
 * @param notes about a crash or a limit
 * @param line of the source, at which it crashed or overflowed; or 0
 * @param mistake the wrong rule that the program follows, or a general cause, if that is certain.
 *     An id that begins with {@code format-} says that only the format is off
 * @param replay of the right game, if the engine tells one
 */
public record Counterexample(
    String input,
    String expected,
    String actual,
    Verdict verdict,
    List<Message> notes,
    int line,
    @Nullable NamedMistake mistake,
    @Nullable Replay replay) {
  public Counterexample {
    notes = List.copyOf(notes);
  }

  Counterexample abridged(int bytes) {
    return new Counterexample(
        SafeText.of(input, bytes),
        SafeText.of(expected, bytes),
        SafeText.of(actual, bytes),
        verdict,
        notes,
        line,
        mistake,
        null);
  }
}
