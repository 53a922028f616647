package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.archive.EntryNames;
import java.util.Optional;

/**
 * Where a package lies among an upload's files.
 *
 * @param path a file, or a folder with its last slash. Empty for the top
 */
public record PackageRoot(PackageKind kind, String path) {
  /** The name that the file has within it. A package that is one file has only that. */
  public Optional<String> nameOf(String file) {
    if (kind.isFile()) {
      return Optional.of(file).filter(path::equals).map(EntryNames::fileOf);
    }
    return file.startsWith(path) ? Optional.of(file.substring(path.length())) : Optional.empty();
  }

  /** What its author calls it, or empty. */
  public String title() {
    return stemOf(path.replaceFirst("/$", ""));
  }

  public static String stemOf(String file) {
    return EntryNames.fileOf(file).replaceFirst("(?i)\\.(zip|kpp|xml)$", "");
  }
}
