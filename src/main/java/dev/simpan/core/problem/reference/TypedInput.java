package dev.simpan.core.problem.reference;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.reference.Reference.Input;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Examines an input as a person saved it, forgiving what an editor adds or drops. */
public final class TypedInput {
  private TypedInput() {}

  /** Writes the normal form of {@code raw} to the input's path, and examines that. */
  public static Findings examine(Reference reference, Path raw, Input input, @Nullable Path answer)
      throws ProblemException, IOException, InterruptedException {
    try {
      TextNormaliser.copy(raw, input.path());
    } catch (ProblemException e) {
      var log = new FaultLog();
      log.error(input.shownAs(), e.reason());
      return log.findings();
    }
    var findings = reference.examine(input, answer);
    if (findings.sound() || !reference.validates()) {
      return findings;
    }
    // An empty last line can be data, such as a list of no items. Only the reference can tell.
    Files.writeString(input.path(), "\n", APPEND);
    var withEmptyLine = reference.examine(input, answer);
    if (withEmptyLine.sound()) {
      return withEmptyLine;
    }
    try (var file = FileChannel.open(input.path(), StandardOpenOption.WRITE)) {
      file.truncate(file.size() - 1);
    }
    return findings;
  }
}
