package dev.simpan.core.explain.run;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import java.io.IOException;
import java.util.Optional;

/** Runs one program on input after input. */
public interface ProgramRunner extends AutoCloseable {
  /**
   * How a run ended.
   *
   * @param cause tells one crash from another. After a normal end, it is a second thread's crash
   */
  record Execution(Outcome outcome, String cause, String output) {}

  /** Empty if this way of running does not work for the program. */
  Optional<Execution> run(String input, RunLimits limits) throws IOException, InterruptedException;

  @Override
  void close();
}
