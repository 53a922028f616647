package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A package's files by name, from a folder or a zip alike, with every link already followed.
 *
 * @param byName names are relative to the package, with forward slashes
 * @param passedOver the names at the package's top that judging has no use for
 */
record PackageFiles(NavigableMap<String, Path> byName, Set<String> passedOver) {
  private static final Set<String> KNOWN_AT_TOP =
      Stream.of(
              List.of(
                  PackageLayout.PROBLEM_YAML,
                  PackageLayout.SIMPAN_YAML,
                  PackageLayout.DOMJUDGE_INI,
                  PackageLayout.DATA,
                  PackageLayout.ENGINE,
                  PackageLayout.REPLAY,
                  PackageLayout.SUBMISSIONS,
                  PackageLayout.ATTACHMENTS,
                  PackageLayout.OUTPUT_VALIDATOR,
                  PackageLayout.LEGACY_OUTPUT_VALIDATORS,
                  "problem.pdf",
                  "include",
                  "static_validator"),
              PackageLayout.STATEMENT_FOLDERS,
              PackageLayout.VALIDATOR_FOLDERS)
          .flatMap(List::stream)
          .collect(Collectors.toSet());

  /** Whether judging has any use for a file or folder of this name. */
  static boolean matters(String name) {
    String[] parts = name.split("/");
    return name.equals(PackageLayout.TIME_LIMIT_FILE)
        || (KNOWN_AT_TOP.contains(parts[0])
            && Arrays.stream(parts).noneMatch(PackageLayout::isIgnored));
  }

  /** The name's first part, if that is why it does not matter. */
  static Optional<String> unknownTop(String name) {
    return Optional.of(name.split("/", 2)[0])
        .filter(top -> !KNOWN_AT_TOP.contains(top) && !PackageLayout.isIgnored(top));
  }

  static boolean isData(String name) {
    return name.equals(PackageLayout.DATA) || name.startsWith(PackageLayout.DATA + "/");
  }

  /** A problem can do without an example or a picture, and not without a test. */
  static void reportBadLink(String name, FaultLog log) {
    if (isData(name)) {
      log.error(name, Message.of("package.bad-link"));
    } else {
      log.warn(name, Message.of("package.bad-link"));
    }
  }

  static <T> SortedMap<String, T> below(NavigableMap<String, T> byName, String folder) {
    return byName.subMap(folder + "/", folder + (char) ('/' + 1));
  }
}
