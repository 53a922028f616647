package dev.simpan.core.explain;

import dev.simpan.core.language.RunLimits;
import dev.simpan.core.language.RunResult.Outcome;
import java.io.IOException;
import java.util.Optional;

/** Runs one program on input after input. */
interface Runner extends AutoCloseable {
  /**
   * How a run ended.
   *
   * @param cause tells one crash from another. After a normal end, it is a second thread's crash
   */
  record Run(Outcome outcome, String cause, String output) {}

  /** Empty if this way of running does not work for the program. */
  Optional<Run> run(String input, RunLimits limits) throws IOException, InterruptedException;

  @Override
  void close();
}
