package dev.simpan.core.problem.reference;

import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A problem's authority on which inputs are valid, and on their answers. For one thread. */
public sealed interface Reference extends AutoCloseable permits EngineReference, ProgramReference {
  /**
   * An input to examine.
   *
   * @param shownAs the file that faults name
   * @param testName chooses the validators' arguments
   */
  record Input(Path path, String shownAs, String testName) {}

  /** False if any input passes, for want of a usable validator. */
  boolean validates();

  /** False if there is nothing to take answers from. */
  boolean answers() throws IOException, InterruptedException;

  /**
   * Validates an input, and writes its answer if a file is given for it.
   *
   * @throws ProblemException if the reference fails so often that going on would be a waste
   */
  Findings examine(Input input, @Nullable Path answer)
      throws ProblemException, IOException, InterruptedException;

  @Override
  void close();
}
