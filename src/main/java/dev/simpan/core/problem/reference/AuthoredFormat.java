package dev.simpan.core.problem.reference;

import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.FaultLog;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the input format that a package names. */
public final class AuthoredFormat {
  private AuthoredFormat() {}

  /** Empty if there is none. One that is wrong is logged, with its line and column. */
  public static Optional<InputFormat> of(ProblemPackage definition, FaultLog log) {
    Optional<Path> file = definition.aids().inputFormat();
    try {
      Optional<String> text = file.flatMap(SmallFile::read);
      return text.isEmpty() ? Optional.empty() : Optional.of(InputFormat.parse(text.get()));
    } catch (FormatException e) {
      log.error(
          definition.nameOf(file.orElseThrow()),
          e.line(),
          e.reason().within("package.at-column", e.column()));
      return Optional.empty();
    }
  }
}
