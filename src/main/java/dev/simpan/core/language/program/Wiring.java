package dev.simpan.core.language.program;

import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Interlocutor;
import java.util.List;

/** Where a run reads and writes. */
public sealed interface Wiring {
  static Wiring standard() {
    return new Streams("");
  }

  /** Standard input and output, in this working folder or, if it is empty, in the program's own. */
  record Streams(String directory) implements Wiring {}

  /**
   * Files of these names in its working folder, which is {@link Invocation#FEEDBACK}.
   *
   * @param input empty for standard input
   * @param output empty for standard output. Otherwise that joins the error output
   */
  record NamedFiles(String input, String output) implements Wiring {
    /** Links are not kept, and this one leads to the same sealed copy that stdin is. */
    private static final String FILE_INPUT =
        "ln -s /proc/self/fd/9 \"$0\" && exec 9<&0 </dev/null && ";

    BoxSpec around(BoxSpec spec, RunLimits limits) {
      String script =
          (input.isEmpty() ? "" : FILE_INPUT) + "exec \"$@\"" + (output.isEmpty() ? "" : " >&2");
      int roomMiB = (int) (limits.outputBytes() >> 20) + 1;
      return spec.through(List.of("sh", "-c", script, input))
          .withDirectory(Invocation.FEEDBACK)
          .withScratchMiB(spec.scratchMiB() + roomMiB)
          .withMemoryMiB(spec.memoryMiB() + roomMiB);
    }
  }

  /** The two ends of a dialogue with another box. */
  record Dialogue(Interlocutor interlocutor) implements Wiring {}

  /** The side that a {@link Dialogue} talks to. */
  record Answering() implements Wiring {}

  /** Whether another program waits for what this one flushes. */
  default boolean converses() {
    return this instanceof Dialogue || this instanceof Answering;
  }
}
