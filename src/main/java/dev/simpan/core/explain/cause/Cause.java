package dev.simpan.core.explain.cause;

import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a program fails on one input, as far as running it shows.
 *
 * @param line of the source, where it crashed or overflowed, or 0
 * @param notes the cause in plain words. They may quote the input
 */
public record Cause(@Nullable NamedMistake mistake, int line, List<Message> notes) {
  public static final Cause NONE = new Cause(null, 0, List.of());

  public Cause {
    notes = List.copyOf(notes);
  }

  /**
   * A note whose first argument is the line. Without a line there is nothing to add to a verdict.
   */
  static Cause at(int line, String key, Object... facts) {
    Object[] arguments = Stream.concat(Stream.of(line), Stream.of(facts)).toArray();
    return line == 0 ? NONE : new Cause(null, line, List.of(Message.of(key, arguments)));
  }

  Cause named(String id, String hintKey) {
    return new Cause(new NamedMistake(id, Message.of(hintKey)), line, notes);
  }

  /** This, with the notes of what it led to. */
  Cause before(Cause effect) {
    return equals(NONE)
        ? effect
        : new Cause(
            mistake,
            line,
            Stream.concat(notes.stream(), effect.notes.stream()).distinct().toList());
  }
}
