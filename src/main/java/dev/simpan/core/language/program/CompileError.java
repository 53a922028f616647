package dev.simpan.core.language.program;

import dev.simpan.core.text.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * A source that gave no program, through its author's fault. All of it is safe to store and show.
 *
 * @param output the compiler's own words, at most 64 KiB; may be empty when there is a hint
 * @param hints what went wrong and what to do, in plain words
 * @param toolchain the compiler and its version
 */
public record CompileError(
    String output, List<Message> hints, List<SourceMark> marks, String toolchain)
    implements Compilation {
  public CompileError {
    hints = List.copyOf(hints);
    marks = List.copyOf(marks);
  }

  public static CompileError of(Message cause, String toolchain) {
    return new CompileError("", List.of(cause), List.of(), toolchain);
  }

  /** Puts other hints ahead of its own. */
  public CompileError after(List<Message> first) {
    return new CompileError(
        output, Stream.concat(first.stream(), hints.stream()).toList(), marks, toolchain);
  }
}
