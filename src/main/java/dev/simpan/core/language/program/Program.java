package dev.simpan.core.language.program;

import dev.simpan.core.language.Language;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.Interlocutor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Compiled code that can be run any number of times, from several threads, each time as a new
 * process in a new box. Closing it deletes its files.
 */
public non-sealed interface Program extends Compilation, AutoCloseable {
  Language language();

  /** The compiler and its version, such as "Java 17.0.15". */
  String toolchain();

  /** The box that would run it, for a caller that wants it as another's {@link Interlocutor}. */
  BoxRequest request(Invocation invocation, RunLimits limits) throws IOException;

  /** Takes a slot for as long as the box runs. An interrupt kills the box. */
  RunResult run(Invocation invocation, RunLimits limits, Priority priority)
      throws IOException, InterruptedException;

  default RunResult run(Path input, Path output, RunLimits limits, Priority priority)
      throws IOException, InterruptedException {
    return run(Invocation.of(input, output, List.of()), limits, priority);
  }

  @Override
  void close();
}
